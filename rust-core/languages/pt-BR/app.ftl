### Warpline in Brazilian Portuguese. Model-made, and not reviewed by a native speaker. The notes are in en/app.ftl.

pack_tutorial = Primeiros passos
pack_tutorial_about = Seis lições curtas
pack_classic = Clássico
pack_classic_about = Sem portais, só linhas
pack_cylinder = Cilindro
pack_cylinder_about = Duas bordas se encontram
pack_torus = Toro
pack_torus_about = Portais nos quatro lados
pack_walls = Muros
pack_walls_about = Ache o desvio
pack_courtyards = Pátios
pack_courtyards_about = Tabuleiros com vãos
pack_tall = Altos
pack_tall_about = Na medida do celular
pack_golf = Golfe
pack_golf_about = Algumas linhas pedem dois traços
pack_guardians = Guardiões
pack_guardians_about = Um copia você, o outro espelha
pack_par = Em busca do par
pack_par_about = Duas lições para poupar traços
pack_championship = Campeonato
pack_championship_about = Cada começo conta
pack_first_moves = Primeiras jogadas
pack_first_moves_about = Quatro lições de Guardiões
pack_bridges = Pontes
pack_bridges_about = Onde as linhas se cruzam
pack_mobius = Möbius
pack_mobius_about = Duas bordas se encontram, invertidas
pack_klein = Garrafa de Klein
pack_klein_about = Portais em quatro lados, e dois torcidos
pack_hexes = Hexágonos
pack_hexes_about = Seis saídas em cada casa
pack_level = { $pack }, nível { $number }

course_edges = Cruzando a borda
course_edges_about = Duas bordas se encontram
course_round = A volta completa
course_round_about = { pack_torus_about }
course_shadows = Saindo do anel
course_shadows_about = Comece no anel e poupe traços
course_plain = Cercado
course_plain_about = Nenhum portal ajuda
course_walls = Atrás dos muros
course_walls_about = Os muros fecham o atalho
course_guardians = Troca da guarda
course_guardians_about = Outro desafio, a mesma pontuação
course_holes = Em volta do pátio
course_holes_about = Faltam algumas casas
course_long = O jogo longo
course_long_about = Algumas linhas pedem dois traços
course_tall = A raia longa
course_tall_about = Tabuleiros mais altos que largos
course_corners = Pelos cantos
course_corners_about = Comece em um canto do anel
course_mixed = De tudo um pouco
course_mixed_about = Tudo até aqui, em tabuleiros maiores
course_qualifier = A eliminatória
course_qualifier_about = Três traços a poupar em cada buraco
course_final = A final
course_final_about = Os maiores e mais difíceis
course_bridges = Por cima e por baixo
course_bridges_about = As linhas se cruzam em pontes
course_mobius = Com uma torção
course_mobius_about = Saia por cima, entre por baixo
course_klein = Dentro da garrafa
course_klein_about = Uma borda é torcida e a outra não
course_hexes = A colmeia
course_hexes_about = Cada casa tem seis lados
course_shapes = O grande circuito
course_shapes_about = O mais difícil de cada forma
tour_shapes = Outras formas
tour = O Circuito
course_title = { $number }. { $course }
course_level = { $course }, buraco { $number }
level_in_course = Buraco { $number } de { $of }
course_card_level = Buraco
course_unplayed = Nove buracos, par { $par }
course_even = { $levels ->
    [one] No par após { $levels } buraco
   *[other] No par após { $levels } buracos
}
course_behind = { $levels ->
    [one] { $over } acima do par após { $levels } buraco
   *[other] { $over } acima do par após { $levels } buracos
}
course_at_par = Total: { $total }, no par
course_over_par = Total: { $total }, { $over } acima do par de { $par }
course_hinted = { $levels ->
    [one] { $levels } buraco com dica
   *[other] { $levels } buracos com dica
}

lesson_fill = Preencha tudo
lesson_fill_text = Arraste de um ponto até o seu gêmeo, sem deixar casas vazias. Cada arrasto, até tirar o dedo, é um traço.
rule_dots = Ligue cada ponto ao seu gêmeo e preencha todas as casas.
rule_no_fill = Este tabuleiro não precisa ser preenchido: ligue cada ponto ao seu gêmeo, e podem sobrar casas vazias.
lesson_warps = Portais
lesson_warps_text = Uma abertura acesa na borda é um portal: você sai por um lado e entra pelo outro.
lesson_ring = O anel
lesson_ring_text = O anel em volta do tabuleiro repete o lado oposto: continue desenhando nele sem tirar o dedo.
lesson_shadow = Comece no anel
lesson_shadow_text = Um ponto vazado no anel é o mesmo do lado oposto. Comece nele e a linha inteira cabe em um só traço.
lesson_connect = Ligação automática
lesson_connect_text = Solte quando o gêmeo acender ao lado da linha, e ela se completa sozinha. Nunca através de um portal.
lesson_two_strokes = Dois traços
lesson_two_strokes_text = Quando o anel acabar, solte e continue da mesma casa no lado oposto. Colchetes a marcam.
lesson_guardians_text = Deslize para andar. O gato copia você e o morcego, de cabeça para baixo, faz o contrário: leve os dois às metas.
lesson_guardians_brief = Deslize e leve os dois guardiões às metas. O gato copia você e o morcego espelha, se houver ladrilho à frente.
lesson_ring_missed = Você tirou o dedo na borda. Mantenha-o na tela e continue pelo anel.
lesson_shadow_missed = Uma linha só cabe em um traço se começar no seu ponto vazado, no anel.
lesson_missed_start = Uma linha teria mais espaço com outro começo. Tente o gêmeo, ou um ponto vazado no anel.
lesson_missed_lift = Uma linha começou no lugar certo, mas você tirou o dedo cedo demais. Mantenha-o na tela até onde der.
lesson_connect_missed = Uma linha fica sem anel logo antes do seu ponto. Solte ali e ela se completa.
lesson_two_strokes_missed = A linha longa só pede dois traços: leve cada um até o fim do anel.
lesson_par = O par
lesson_par_text = O par é o mínimo de traços para vencer. Escolha onde cada linha começa e iguale-o para ganhar a estrela.
lesson_par_missed = Antes de desenhar uma linha, veja qual dos seus pontos, cheio ou vazado, dá mais espaço a ela.
lesson_corner = Os cantos
lesson_corner_text = Uma casa de canto aparece mais três vezes no anel. Comece no canto oposto.
lesson_corner_missed = Uma linha só cabe em um traço a partir do canto do anel.
lesson_copy = Cópia e espelho
lesson_blocked = Bloqueado
lesson_blocked_text = Um guardião sem ladrilho à frente fica parado. Use isso para mover um sem o outro.
lesson_caught = Captura
lesson_caught_text = Se você parar no mesmo ladrilho que um guardião, ele pega você. Desfazer é de graça.
lesson_refused = Sem passagem
lesson_refused_text = Não dá para sair dos ladrilhos nem ir contra o morcego ou um gato bloqueado. Tentar é de graça.
lesson_bridges = Pontes
lesson_bridges_text = As linhas cruzam a ponte em linha reta: uma por cima, de lado a lado, e outra por baixo. Preencha as duas passagens.
lesson_mobius = A torção
lesson_mobius_text = Setas em sentidos opostos marcam uma borda torcida. Cada portal leva ao que tem o mesmo número.
lesson_mobius_missed = Depois de uma borda torcida, o anel fica invertido. Mantenha o dedo na tela e siga até o ponto vazado.
lesson_klein = A garrafa de Klein
lesson_klein_text = Só a borda com setas é torcida: seus portais levam ao mesmo número. A outra leva direto ao lado oposto.
lesson_klein_missed = A linha longa cabe em um traço a partir do ponto vazado. Depois da borda torcida, o anel corre ao contrário.
lesson_hexes = Hexágonos
lesson_hexes_text = Um hexágono tem seis vizinhos: acima, abaixo e dois de cada lado. As linhas podem seguir na diagonal.
lesson_link = Lição: { $lesson }
lesson_link_about = Não conhece estes tabuleiros? Comece aqui

weekday_name = { $weekday ->
   *[0] Segunda-feira
    [1] Terça-feira
    [2] Quarta-feira
    [3] Quinta-feira
    [4] Sexta-feira
    [5] Sábado
    [6] Domingo
}
weekday_short = { $weekday ->
   *[0] seg
    [1] ter
    [2] qua
    [3] qui
    [4] sex
    [5] sáb
    [6] dom
}
month_of_year = { $month ->
   *[1] Janeiro de { $year }
    [2] Fevereiro de { $year }
    [3] Março de { $year }
    [4] Abril de { $year }
    [5] Maio de { $year }
    [6] Junho de { $year }
    [7] Julho de { $year }
    [8] Agosto de { $year }
    [9] Setembro de { $year }
    [10] Outubro de { $year }
    [11] Novembro de { $year }
    [12] Dezembro de { $year }
}
date = { $month ->
   *[1] { $day } de janeiro de { $year }
    [2] { $day } de fevereiro de { $year }
    [3] { $day } de março de { $year }
    [4] { $day } de abril de { $year }
    [5] { $day } de maio de { $year }
    [6] { $day } de junho de { $year }
    [7] { $day } de julho de { $year }
    [8] { $day } de agosto de { $year }
    [9] { $day } de setembro de { $year }
    [10] { $day } de outubro de { $year }
    [11] { $day } de novembro de { $year }
    [12] { $day } de dezembro de { $year }
}
date_month_first = { date }

app_name = Warpline
tagline = Ligue os pontos com o mínimo de traços
back = Voltar
start = Começar a jogar
carry_on = Continuar
puzzle_name = { $puzzle ->
   *[warps] Portais
    [guardians] Guardiões
}
more_ways = Mais formas de jogar
more_ways_about = Dias anteriores, sem fim, contra o tempo

levels = Níveis
level = Nível { $number }
size = { $rows } × { $columns }
pack_progress = Resolvidos: { $solved } de { $levels }, estrelas: { $stars }
tile_par = par { $par }
tile_best = melhor { $best }, par { $par }
half_played = começado
with_hint = com dica
tile_unplayed = Nível { $number }, ainda não resolvido, par { $par }
tile_solved = Nível { $number }, resolvido, melhor { $best }, par { $par }
tile_at_par = Nível { $number }, resolvido no par de { $par }

today = Hoje
today_streak = { $days ->
    [one] Hoje · sequência de { $days } dia
   *[other] Hoje · sequência de { $days } dias
}
daily = { $puzzle ->
   *[warps] Portais do dia
    [guardians] Guardiões do dia
}
daily_open = { $weekday ->
   *[0] O desafio de segunda
    [1] O desafio de terça
    [2] O desafio de quarta
    [3] O desafio de quinta
    [4] O desafio de sexta
    [5] O desafio de sábado
    [6] O desafio de domingo
}
daily_begun = Começado
daily_no_star = Resolvido em { $strokes }, { $why }.
daily_yesterday = { $puzzle ->
   *[warps] Portais de ontem
    [guardians] Guardiões de ontem
}
daily_still_counts = Termine hoje e ele conta para a sua sequência
daily_to_come = Esse dia ainda não chegou.
calendar = Dias anteriores
calendar_about = Jogue os dias que você perdeu
streak_and_best = Dias seguidos: { $days }. Recorde: { $best }.
streak_ended = { $days ->
    [one] Sua sequência de { $days } dia acabou. Recorde: { $best }.
   *[other] Sua sequência de { $days } dias acabou. Recorde: { $best }.
}
day_unplayed = ainda não resolvido
day_solved = resolvido, melhor { $best }
day_at_par = resolvido no par
day_kept_streak = um desafio do dia foi resolvido
day_in_streak = conta para a sequência
day_caught_up = recuperado tarde demais para a sequência
day_forgiven = perdoado por mudança de fuso horário
calendar_legend = Cada dia tem Portais em cima e Guardiões embaixo. Estrela é vitória no par; visto, acima do par; e lâmpada, com dica. Uma barra marca cada dia de uma sequência, e um dia recuperado depois não a tem.
month_earlier = Mês anterior
month_later = Próximo mês

endless = Sem fim
endless_about = Níveis novos, no tamanho que quiser
par_range = Par { $least } a { $most }
n_solved = { $solved ->
    [one] { $solved } resolvido
   *[other] { $solved } resolvidos
}
trial = Contra o tempo
trial_about = Quantos conseguir, contra o relógio
minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
trial_score = Resolvidos: { $solved }, no par: { $at_par }
trial_best = Recorde: { $solved }, com { $at_par } no par
trial_no_best = Ainda sem recorde
trial_to_beat = Recorde a bater: { $solved }, com { $at_par } no par.
trial_waits = Em pausa, faltam { $time }
trial_paused = O tabuleiro fica oculto enquanto o relógio está parado.
boards = Tabuleiros de Portais
board_kind = Tipo
board_size = Tamanho
kind_mixed = Variados
kind_mixed_about = Portais de todo tipo e alguns muros
size_growing = Crescente
size_growing_about = De 5 × 5 a 7 × 7, conforme você avança
difficulty = Dificuldade
difficulty_name = { $difficulty ->
   *[mixed] Qualquer
    [easy] Fácil
    [medium] Média
    [hard] Difícil
}
difficulty_about = { $difficulty ->
   *[mixed] Níveis como vierem
    [easy] Os mais fáceis do tamanho
    [medium] O normal para o tamanho
    [hard] Os mais difíceis do tamanho
}

unfinished = Jogos começados
round_send = Enviar para outro celular
round_send_about = Compartilhar envia o mais recente para outro celular: { $game }
round_text = Meu jogo inacabado do Warpline. Cole isto no app em outro celular: { $code }
round_kept = Este celular tem jogadas próprias nesse nível, então o jogo dele foi mantido. Para usar o outro, reinicie este e cole de novo.
unfinished_count = { $games ->
    [one] { $games } jogo espera por você
   *[other] { $games } jogos esperam por você
}
count_so_far = Contagem até agora: { $count }
game_is_gone = Esse jogo não está mais em andamento.
game_damaged = Esse jogo estava danificado e não pode ser recuperado. Seus recordes estão a salvo.
discard_board = Largar este tabuleiro?
discard_board_about = O que você jogou aqui será perdido
discard_trial = Largar esta rodada?
discard_trial_about = O tempo e a pontuação serão perdidos
new_board = Começar outro tabuleiro
new_trial = Começar outra rodada
keep_playing = Continuar jogando
remove = Remover
remove_named = Remover { $game }
remove_question = Remover este jogo?
keep_game = Manter

import = Abrir um nível
import_about = Cole um código ou um tabuleiro
import_prompt = Cole o código de nível que você recebeu, ou um tabuleiro em texto.
import_placeholder = Código ou tabuleiro
paste = Colar
open = Abrir
shared = Nível recebido

stat_strokes = { $puzzle ->
   *[warps] Traços
    [guardians] Passos
}
stat_par = Par
stat_pairs = { $puzzle ->
   *[warps] Duplas
    [guardians] Nas metas
}
stat_cells = Vazias
stat_time = Tempo
stat_solved = Feitos
stat_total = Total
stat_streak = Sequência
undo = Desfazer
redo = Refazer
restart = Reiniciar
check = Conferir
hint = Dica
hint_draw = Desenhar
hint_stroke_tool = Traço
another = Novo
pause = Pausar
tip_undo = { $puzzle ->
   *[warps] Desfazer devolve os traços: tentar e desfazer é de graça.
    [guardians] Desfazer devolve os movimentos: tentar e desfazer é de graça.
}
tip_help = Conferir é de graça. Uma dica custa a estrela.
tip_hinted = A dica custou a estrela desta rodada.
share = Compartilhar
share_level = { $puzzle ->
   *[warps] { $strokes ->
        [one] Você resolve este nível do Warpline em { $strokes } traço? Cole isto no app: { $code }
       *[other] Você resolve este nível do Warpline em { $strokes } traços? Cole isto no app: { $code }
    }
    [guardians] { $strokes ->
        [one] Você resolve este nível do Warpline em { $strokes } movimento? Cole isto no app: { $code }
       *[other] Você resolve este nível do Warpline em { $strokes } movimentos? Cole isto no app: { $code }
    }
}
share_card = Compartilhar como imagem
share_number = Warpline nº { $number }
share_score = { $label }: { $strokes }, par { $par } { $over }
share_no_hints = sem dicas
share_hints = { $hints ->
    [one] { $hints } dica
   *[other] { $hints } dicas
}
share_streak = { $days ->
    [one] Sequência de { $days } dia
   *[other] Sequência de { $days } dias
}

result_at_par = No par!
result_solved = Resolvido
result_beaten = Você bateu o recorde!
result_lessons = Lições concluídas!
result_course = Percurso concluído!
result_pack = Pacote concluído!
result_course_total = { $total }.
result_shares_first = O resultado compartilhado é o primeiro.
result_star_since = Depois você ganhou a estrela.
result_best_since = Seu melhor desde então é { $best }.
result_next_daily = O próximo diário chega em { $hours } h { $minutes } min.
result_perfect = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } traço, e ninguém faz com menos.
       *[other] { $strokes } traços, e ninguém faz com menos.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimento, e ninguém faz com menos.
       *[other] { $strokes } movimentos, e ninguém faz com menos.
    }
}
result_best_known = { $strokes ->
    [one] { $strokes } traço, e não se conhece nada melhor.
   *[other] { $strokes } traços, e não se conhece nada melhor.
}
result_over = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } traço, { $over } acima do par.
       *[other] { $strokes } traços, { $over } acima do par.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimento, { $over } acima do par.
       *[other] { $strokes } movimentos, { $over } acima do par.
    }
}
result_hinted = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } traço, com uma dica. Jogue sem ajuda para ganhar a estrela.
       *[other] { $strokes } traços, com uma dica. Jogue sem ajuda para ganhar a estrela.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimento, com uma dica. Jogue sem ajuda para ganhar a estrela.
       *[other] { $strokes } movimentos, com uma dica. Jogue sem ajuda para ganhar a estrela.
    }
}
next_level = Próximo
again = De novo
go_for_par = Tentar o par
replay_title = { $puzzle ->
   *[warps] Os melhores traços
    [guardians] Os melhores movimentos
}
replay_next = Avançar
replay_previous = Recuar
show_par = Ver o par
show_me = Mostrar
done = Pronto
time_up = O tempo acabou
paused = Em pausa
resume = Retomar
new_best = Novo recorde!

statistics = Estatísticas
most_played = O que você mais joga
also_played = Também jogado
score_spread = Primeiras vitórias em relação ao par
spread_at_par = No par
spread_or_more = { $over_par } ou mais acima
usual_time = Tempo habitual { $usual }, melhor { $best }
mode_progress = Resolvidos: { $solved }, estrelas: { $stars }
over_par = { $over_par } acima do par
trial_best_in = { $minutes ->
    [one] { $minutes } minuto: { $solved }, com { $at_par } no par
   *[other] { $minutes } minutos: { $solved }, com { $at_par } no par
}
shared_levels = Níveis recebidos
transfer = Levar o progresso
transfer_about = Envie para outro celular, ou receba
transfer_prompt = Envie seu progresso de um celular e cole aqui no outro. Os dois são mesclados, e nenhum recorde piora.
transfer_placeholder = Código de progresso
transfer_send = Enviar meu progresso
transfer_text = Meu progresso no Warpline. Cole isto no app em outro celular: { $code }
merge = Mesclar
merge_question = Mesclar este progresso?
merge_question_about = É um código de progresso, não um nível
merge_about = As vitórias dele passam a ser suas, e não dá para desfazer
merge_refuse = Não mesclar
link_round_question = Abrir o jogo deste link?
link_round_about = Os traços e as dicas dele viram a sua rodada nesse nível
link_refuse = Não abrir
progress_merged = { $records ->
    [one] Progresso mesclado: { $records } recorde novo ou melhor.
   *[other] Progresso mesclado: { $records } recordes novos ou melhores.
}
progress_known = Este celular já tem todo esse progresso.
progress_partial = Parte dele é de níveis que esta versão não tem. Atualize o app e cole de novo.
progress_missing = Esse texto não contém um código de progresso. Eles começam com WP.
progress_damaged = Esse código de progresso está errado ou incompleto, então nada foi alterado.
progress_newer = Esse código de progresso é de uma versão mais nova do Warpline. Atualize o app e cole de novo.

how_to_play = Como jogar
scoring = Traços e par
scoring_text = Cada toque que desenha algo é um traço. Apagar é de graça, e Desfazer devolve um traço. Resolva o nível primeiro e depois tente o par sobre um decalque das suas linhas.
helping = Ajuda
helping_text = Conferir marca o que está errado e é de graça. Uma dica dá o motivo de um passo e depois o desenha ou mostra um traço inteiro. Ela custa a estrela da rodada, mesmo que você recomece.
zooming = Zoom
zooming_text = Faça pinça para aproximar e arraste de uma casa vazia para percorrer. Segure uma linha na beirada e o tabuleiro vem até ela. O botão redondo volta a mostrar o tabuleiro todo.
hex_keys = Teclas entre hexágonos
hex_keys_text = No teclado, cima e baixo seguem a coluna. Para ir na diagonal, mire com esquerda ou direita e depois aperte cima ou baixo.
settings = Configurações
language = Idioma
language_name = Português (Brasil)
sound = Som
sound_about = Notas suaves ao ligar e vencer
theme = Tema
theme_system = Igual ao sistema
theme_dark = Escuro
theme_light = Claro
comfort = Conforto
letters = Letras nos pontos
letters_about = Diferencie as cores pelas letras
clock = Relógio
clock_about = Mostra o tempo enquanto você joga
haptics = Vibração
haptics_about = Sinta ao pegar, ligar e vencer
reduced_motion = Menos movimento
reduced_motion_about = Sem ondas nem deslizes
about = Sobre
version = Warpline { $version }
privacy = Privacidade
privacy_text = O Warpline não coleta dados. Não tem conta, anúncios nem rastreamento, e nunca usa a rede. Seu progresso e suas configurações ficam neste aparelho, e no backup do sistema se você usar um. Nada sai daqui sem que você compartilhe. A área de transferência só é lida quando você toca em Colar. Apagar o app apaga os dados dele neste aparelho.
licences = Licenças
licences_text = O Warpline é oferecido sob a licença MIT ou a Apache-2.0, à sua escolha. Ele usa a biblioteca padrão do Rust (MIT ou Apache-2.0) e as bibliotecas abaixo, todas sem alterações. O código do UniFFI (MPL-2.0) está em github.com/mozilla/uniffi-rs. No Android também usa Kotlin, AndroidX e JNA (Apache-2.0).
libraries = Bibliotecas

making = Criando um nível…
checking = Calculando o par deste tabuleiro…
stop = Parar
ok = OK
save_newer = Seu jogo salvo é de uma versão mais nova do Warpline e foi deixado como está. Atualize o app para continuar: até lá, nada é salvo.
save_unreadable = Não foi possível ler seu jogo salvo, que foi deixado como está. Por enquanto, nada é salvo. ({ $cause })
save_rescued = Seu jogo salvo estava danificado, então o último bom foi carregado, com tudo o que deu para recuperar. O arquivo danificado foi mantido.
save_lost = Seu jogo salvo estava danificado e não há um anterior. O arquivo danificado foi mantido.
save_failed = Não foi possível salvar seu jogo. ({ $cause })
