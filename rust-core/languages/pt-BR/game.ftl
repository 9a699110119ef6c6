### Warpline in Brazilian Portuguese. Model-made, and not reviewed by a native speaker. The notes are in en/game.ftl.

list_separator = { ", " }
sentence_separator = { " " }
heading_separator = { " · " }

colour_name = { $colour ->
   *[0] vermelho
    [1] azul
    [2] amarelo
    [3] ciano
    [4] verde
    [5] rosa
    [6] laranja
    [7] roxo
    [8] cinza
    [9] verde-limão
    [10] marrom
    [11] magenta
    [12] verde-azulado
    [13] lavanda
    [14] oliva
    [15] areia
    [16] preto
    [17] branco
    [18] azul-marinho
}
colour_labelled = cor { $label }
direction_name = { $direction ->
   *[north] cima
    [east] direita
    [south] baixo
    [west] esquerda
    [north-east] cima à direita
    [south-east] baixo à direita
    [south-west] baixo à esquerda
    [north-west] cima à esquerda
}

place = linha { $row }, coluna { $column }
place_in_ring = { $side }, { $place }
ring_side = { $side ->
   *[north] parte de cima do anel
    [east] parte direita do anel
    [south] parte de baixo do anel
    [west] parte esquerda do anel
    [north-east] quina superior direita do anel
    [south-east] quina inferior direita do anel
    [south-west] quina inferior esquerda do anel
    [north-west] quina superior esquerda do anel
}
place_dot = ponto em { $colour }
place_line = caminho em { $colour }
place_line_end = fim do caminho em { $colour }
place_joined = ligado
place_empty = vazia
place_hole = vão
place_bridge = ponte, na horizontal: { $over }, na vertical: { $under }
place_warp = { $direction ->
   *[north] portal acima
    [east] portal à direita
    [south] portal abaixo
    [west] portal à esquerda
    [north-east] portal acima à direita
    [south-east] portal abaixo à direita
    [south-west] portal abaixo à esquerda
    [north-west] portal acima à esquerda
}
place_warp_to = { $warp }, leva à { $to }
place_lift_joins = soltar aqui completa o caminho
place_wall = { $direction ->
   *[north] muro acima
    [east] muro à direita
    [south] muro abaixo
    [west] muro à esquerda
    [north-east] muro acima à direita
    [south-east] muro abaixo à direita
    [south-west] muro abaixo à esquerda
    [north-west] muro acima à esquerda
}
place_tile = ladrilho
place_goal = meta
place_player = você
place_copier = o gato, que copia
place_mirror = o morcego, que espelha

action_grab = Pegar { $colour }
action_grab_crossing = Pegar um caminho na ponte
action_draw_here = Desenhar até aqui
action_draw = { $direction ->
   *[north] Desenhar para cima
    [east] Desenhar para a direita
    [south] Desenhar para baixo
    [west] Desenhar para a esquerda
    [north-east] Desenhar para cima à direita
    [south-east] Desenhar para baixo à direita
    [south-west] Desenhar para baixo à esquerda
    [north-west] Desenhar para cima à esquerda
}
action_lift = Soltar
action_cancel = Cancelar o traço
action_where = Dizer onde está tudo
action_move_here = Vir para cá
action_move = { $direction ->
   *[north] Ir para cima
    [east] Ir para a direita
    [south] Ir para baixo
    [west] Ir para a esquerda
}
action_show_line = Mostrar os melhores traços em { $colour }
action_zoom_in = Aproximar
action_zoom_out = Afastar
action_fit = Ver o tabuleiro todo
action_pan = { $direction ->
   *[north] Olhar para cima
    [east] Olhar para a direita
    [south] Olhar para baixo
    [west] Olhar para a esquerda
}

cursor_at = { $description }.
grabbed = Você pegou { $colour }.
put_down = Solto, sem mudanças.
at_crossing = Dois caminhos se cruzam aqui. Dê um passo pelo que você quer.
aiming = { $direction ->
   *[east] Mirando à direita. Agora para cima ou para baixo.
    [west] Mirando à esquerda. Agora para cima ou para baixo.
}
aim_dropped = Mira desfeita.
joined = Você ligou { $colour }.
cut = Você cortou { $colour }.
blocked = Bloqueado.
stroke_count = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } traço.
       *[other] { $strokes } traços.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimento.
       *[other] { $strokes } movimentos.
    }
}
undone = Desfeito.
redone = Refeito.
restarted = Reiniciado.
zoomed = Mostrando as linhas { $top } a { $bottom } e as colunas { $left } a { $right }.
fitted = Mostrando o tabuleiro todo.
summary_board = { $rows ->
    [one] { $columns ->
        [one] Tabuleiro de { $rows } linha e { $columns } coluna.
       *[other] Tabuleiro de { $rows } linha e { $columns } colunas.
    }
   *[other] { $columns ->
        [one] Tabuleiro de { $rows } linhas e { $columns } coluna.
       *[other] Tabuleiro de { $rows } linhas e { $columns } colunas.
    }
}
summary_strokes = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } traço, par { $par }.
       *[other] { $strokes } traços, par { $par }.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimento, par { $par }.
       *[other] { $strokes } movimentos, par { $par }.
    }
}
summary_lines = Duplas ligadas: { $joined } de { $pairs }. Casas vazias: { $cells }.
summary_pairs = Duplas ligadas: { $joined } de { $pairs }.
summary_hexes = As casas são hexágonos, e as colunas pares ficam meia casa acima.
summary_twist = { $axis ->
   *[row] As bordas esquerda e direita se unem de cabeça para baixo.
    [column] As bordas de cima e de baixo se unem ao contrário.
}
summary_bridges = Por uma ponte passa um caminho na horizontal e outro na vertical.
pieces_at = Você está na { $player }. O gato está na { $copier }. O morcego está na { $mirror }.
goals_at = Metas na { $one } e na { $other }.
solved_in = { $puzzle ->
   *[warps] { $strokes ->
        [one] Resolvido em { $strokes } traço.
       *[other] Resolvido em { $strokes } traços.
    }
    [guardians] { $strokes ->
        [one] Resolvido em { $strokes } movimento.
       *[other] Resolvido em { $strokes } movimentos.
    }
}
solved_at_par = { $puzzle ->
   *[warps] { $strokes ->
        [one] Resolvido no par, em { $strokes } traço.
       *[other] Resolvido no par, em { $strokes } traços.
    }
    [guardians] { $strokes ->
        [one] Resolvido no par, em { $strokes } movimento.
       *[other] Resolvido no par, em { $strokes } movimentos.
    }
}

unfilled = { $cells ->
    [one] Todas as duplas estão ligadas, mas ainda há { $cells } casa vazia.
   *[other] Todas as duplas estão ligadas, mas ainda há { $cells } casas vazias.
}
caught = Pegaram você! Um guardião está no seu ladrilho. Desfaça o movimento ou reinicie.
par_lowered = Suas linhas superam as melhores conhecidas: o par cai de { $former } para { $par }.
par_found = Foi encontrada uma solução melhor: o par cai de { $former } para { $par }.
par_unproven = O par não está provado.
star_waiting = O par ainda está sendo verificado. Se ele se mantiver, a estrela é sua.
hint_astray = A linha em { $colour } se desvia no xis.
hint_follow = Siga o dedo fantasma.
hint_stroke = Comece na { $place } e desenhe: { $directions }.
hint_move = { $direction ->
   *[north] Vá para cima.
    [east] Vá para a direita.
    [south] Vá para baixo.
    [west] Vá para a esquerda.
}
hint_lost = Daqui não há como vencer. Desfaça ou reinicie.
hint_gave_up = Nenhuma dica foi encontrada a tempo.
refused_edge = Não há ladrilho nessa direção.
refused_mirror = Você não pode ir contra o morcego: ele viria direto até você.
refused_copier = O gato não tem para onde ir e bloqueia você.
refused_strict = Cada peça que se move precisa de um ladrilho vazio só para ela.
check_right = Por enquanto, nada de errado.
check_wrong = { $lines ->
    [one] { $lines } linha está errada, no xis.
   *[other] { $lines } linhas estão erradas, em cada xis.
}
check_doubtful = { $lines ->
    [one] { $lines } linha não cabe em nenhuma solução encontrada. Este tabuleiro tem várias.
   *[other] { $lines } linhas não cabem em nenhuma solução encontrada. Este tabuleiro tem várias.
}
check_place = O caminho em { $colour }, na { $place }.
check_on_course = Ainda dá para fazer o par.
check_off_course = Ainda dá para vencer, mas não no par.
check_no_course = Daqui não foi encontrado um jeito de fazer o par.
replay_place = { $puzzle ->
   *[warps] Traço { $number } de { $of }.
    [guardians] Movimento { $number } de { $of }.
}
card_lines = Por linha: { $lines }.
card_line = { $colour } levou { $took }, par { $par }
card_separator = { "; " }
card_more = { $lines ->
    [one] e mais { $lines } linha
   *[other] e mais { $lines } linhas
}
card_exploring = { $strokes ->
    [one] Você usou { $strokes } movimento para explorar.
   *[other] Você usou { $strokes } movimentos para explorar.
}
card_other_solution = Sua solução não chega ao par: pede ao menos { $least }, e outra pede { $par }.
card_tap = Toque em uma linha marcada para ver como.
card_best = { $strokes ->
    [one] A linha em { $colour } pede { $strokes } traço.
   *[other] A linha em { $colour } pede { $strokes } traços.
}

transcript_missing = Esse texto não contém um registro de partida. Eles começam com WT.
transcript_damaged = Esse registro de partida foi digitado errado ou está incompleto.
transcript_newer = Esse registro de partida vem de uma versão mais nova do Warpline.
transcript_several = Esse texto contém mais de um registro de partida.
transcript_too_long = Esse registro de partida tem mais jogadas do que o permitido.
transcript_other_level = Esse registro de partida é de outro nível.
transcript_broken = A jogada { $number } desse registro de partida quebra as regras.
