### Warpline in Spanish. Model-made, and not reviewed by a native speaker. The notes are in en/game.ftl.

list_separator = { ", " }
sentence_separator = { " " }
heading_separator = { " · " }

colour_name = { $colour ->
   *[0] rojo
    [1] azul
    [2] amarillo
    [3] cian
    [4] verde
    [5] rosa
    [6] naranja
    [7] morado
    [8] gris
    [9] lima
    [10] marrón
    [11] magenta
    [12] verde azulado
    [13] lavanda
    [14] oliva
    [15] arena
    [16] negro
    [17] blanco
    [18] azul marino
}
colour_labelled = { $label }
direction_name = { $direction ->
   *[north] arriba
    [east] derecha
    [south] abajo
    [west] izquierda
    [north-east] arriba a la derecha
    [south-east] abajo a la derecha
    [south-west] abajo a la izquierda
    [north-west] arriba a la izquierda
}

place = fila { $row }, columna { $column }
place_in_ring = { $side }, { $place }
ring_side = { $side ->
   *[north] anillo superior
    [east] anillo derecho
    [south] anillo inferior
    [west] anillo izquierdo
    [north-east] esquina superior derecha del anillo
    [south-east] esquina inferior derecha del anillo
    [south-west] esquina inferior izquierda del anillo
    [north-west] esquina superior izquierda del anillo
}
place_dot = punto de color { $colour }
place_line = línea de color { $colour }
place_line_end = final de la línea de color { $colour }
place_joined = conectada
place_empty = vacía
place_hole = hueco
place_bridge = puente, en horizontal: { $over }, en vertical: { $under }
place_warp = { $direction ->
   *[north] portal arriba
    [east] portal a la derecha
    [south] portal abajo
    [west] portal a la izquierda
    [north-east] portal arriba a la derecha
    [south-east] portal abajo a la derecha
    [south-west] portal abajo a la izquierda
    [north-west] portal arriba a la izquierda
}
place_warp_to = { $warp }, lleva a { $to }
place_lift_joins = soltar aquí completa la línea
place_wall = { $direction ->
   *[north] muro arriba
    [east] muro a la derecha
    [south] muro abajo
    [west] muro a la izquierda
    [north-east] muro arriba a la derecha
    [south-east] muro abajo a la derecha
    [south-west] muro abajo a la izquierda
    [north-west] muro arriba a la izquierda
}
place_tile = baldosa
place_goal = meta
place_player = tú
place_copier = el gato, que copia
place_mirror = el murciélago, que refleja

action_grab = Tomar el color { $colour }
action_grab_crossing = Tomar una línea del puente
action_draw_here = Dibujar hasta aquí
action_draw = { $direction ->
   *[north] Dibujar hacia arriba
    [east] Dibujar hacia la derecha
    [south] Dibujar hacia abajo
    [west] Dibujar hacia la izquierda
    [north-east] Dibujar hacia arriba a la derecha
    [south-east] Dibujar hacia abajo a la derecha
    [south-west] Dibujar hacia abajo a la izquierda
    [north-west] Dibujar hacia arriba a la izquierda
}
action_lift = Soltar
action_cancel = Cancelar el trazo
action_where = Decir dónde está todo
action_move_here = Ir aquí
action_move = { $direction ->
   *[north] Ir arriba
    [east] Ir a la derecha
    [south] Ir abajo
    [west] Ir a la izquierda
}
action_show_line = Mostrar los mejores trazos del color { $colour }
action_zoom_in = Acercar
action_zoom_out = Alejar
action_fit = Ver todo el tablero
action_pan = { $direction ->
   *[north] Mirar arriba
    [east] Mirar a la derecha
    [south] Mirar abajo
    [west] Mirar a la izquierda
}

cursor_at = { $description }.
grabbed = Has tomado el color { $colour }.
put_down = Soltado, sin cambios.
at_crossing = Aquí se cruzan dos líneas. Da un paso por la que quieras.
aiming = { $direction ->
   *[east] Apuntas a la derecha. Ahora arriba o abajo.
    [west] Apuntas a la izquierda. Ahora arriba o abajo.
}
aim_dropped = Ya no apuntas.
joined = Color { $colour } conectado.
cut = Color { $colour } cortado.
blocked = Bloqueado.
stroke_count = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } trazo.
       *[other] { $strokes } trazos.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimiento.
       *[other] { $strokes } movimientos.
    }
}
undone = Deshecho.
redone = Rehecho.
restarted = Reiniciado.
zoomed = Se ven las filas { $top } a { $bottom } y las columnas { $left } a { $right }.
fitted = Se ve todo el tablero.
summary_board = { $rows ->
    [one] { $columns ->
        [one] Tablero de { $rows } fila y { $columns } columna.
       *[other] Tablero de { $rows } fila y { $columns } columnas.
    }
   *[other] { $columns ->
        [one] Tablero de { $rows } filas y { $columns } columna.
       *[other] Tablero de { $rows } filas y { $columns } columnas.
    }
}
summary_strokes = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } trazo, par { $par }.
       *[other] { $strokes } trazos, par { $par }.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimiento, par { $par }.
       *[other] { $strokes } movimientos, par { $par }.
    }
}
summary_lines = { $cells ->
    [one] Parejas unidas: { $joined } de { $pairs }. Queda { $cells } casilla.
   *[other] Parejas unidas: { $joined } de { $pairs }. Quedan { $cells } casillas.
}
summary_pairs = { $joined } de { $pairs } parejas unidas.
summary_hexes = Las casillas son hexágonos, y las columnas pares están media casilla más arriba.
summary_twist = { $axis ->
   *[row] Los bordes izquierdo y derecho se unen al revés.
    [column] Los bordes superior e inferior se unen al revés.
}
summary_bridges = Por un puente pasa una línea en horizontal y otra en vertical.
pieces_at = Estás en { $player }. El gato está en { $copier }. El murciélago está en { $mirror }.
goals_at = Metas en { $one } y en { $other }.
solved_in = { $puzzle ->
   *[warps] { $strokes ->
        [one] Resuelto en { $strokes } trazo.
       *[other] Resuelto en { $strokes } trazos.
    }
    [guardians] { $strokes ->
        [one] Resuelto en { $strokes } movimiento.
       *[other] Resuelto en { $strokes } movimientos.
    }
}
solved_at_par = { $puzzle ->
   *[warps] { $strokes ->
        [one] Resuelto al par, en { $strokes } trazo.
       *[other] Resuelto al par, en { $strokes } trazos.
    }
    [guardians] { $strokes ->
        [one] Resuelto al par, en { $strokes } movimiento.
       *[other] Resuelto al par, en { $strokes } movimientos.
    }
}

unfilled = { $cells ->
    [one] Todas las parejas están unidas, pero queda { $cells } casilla vacía.
   *[other] Todas las parejas están unidas, pero quedan { $cells } casillas vacías.
}
caught = ¡Te atraparon! Compartes baldosa con un guardián. Deshaz el movimiento o reinicia.
par_lowered = Tus líneas superan las mejores conocidas: el par baja de { $former } a { $par }.
par_found = Se encontró una solución mejor: el par baja de { $former } a { $par }.
par_unproven = El par no está demostrado.
star_waiting = El par aún se está comprobando. Si se mantiene, la estrella es tuya.
hint_astray = La línea de color { $colour } se desvía en la cruz.
hint_follow = Sigue al dedo fantasma.
hint_stroke = Empieza en { $place } y dibuja: { $directions }.
hint_move = { $direction ->
   *[north] Ve arriba.
    [east] Ve a la derecha.
    [south] Ve abajo.
    [west] Ve a la izquierda.
}
hint_lost = Desde aquí no se puede ganar. Deshaz o reinicia.
hint_gave_up = No se encontró ninguna pista a tiempo.
refused_edge = No hay baldosa por ahí.
refused_mirror = No puedes ir hacia el murciélago: vendría directo hacia ti.
refused_copier = El gato no tiene adónde ir y te cierra el paso.
refused_strict = Cada pieza que se mueve necesita una baldosa vacía para ella sola.
check_right = Por ahora todo está bien.
check_wrong = { $lines ->
    [one] { $lines } línea falla, en la cruz.
   *[other] { $lines } líneas fallan, en las cruces.
}
check_doubtful = { $lines ->
    [one] { $lines } línea no encaja en ninguna solución hallada. Este tablero tiene varias.
   *[other] { $lines } líneas no encajan en ninguna solución hallada. Este tablero tiene varias.
}
check_place = La línea de color { $colour }, en { $place }.
check_on_course = Aún puedes lograr el par.
check_off_course = Aún puedes ganar, pero no al par.
check_no_course = Desde aquí no se encontró forma de lograr el par.
replay_place = { $puzzle ->
   *[warps] Trazo { $number } de { $of }.
    [guardians] Movimiento { $number } de { $of }.
}
card_lines = Por línea: { $lines }.
card_line = { $colour } en { $took }, par { $par }
card_separator = { "; " }
card_more = { $lines ->
    [one] y { $lines } línea más
   *[other] y { $lines } líneas más
}
card_exploring = { $strokes ->
    [one] Usaste { $strokes } movimiento en explorar.
   *[other] Usaste { $strokes } movimientos en explorar.
}
card_other_solution = Tu solución no llega al par: pide al menos { $least }, y otra pide { $par }.
card_tap = Toca una línea marcada para ver cómo.
card_best = { $strokes ->
    [one] La línea de color { $colour } pide { $strokes } trazo.
   *[other] La línea de color { $colour } pide { $strokes } trazos.
}

transcript_missing = Ese texto no contiene ningún registro de partida. Empiezan por WT.
transcript_damaged = Ese registro de partida está mal copiado o incompleto.
transcript_newer = Ese registro de partida viene de una versión más reciente de Warpline.
transcript_several = Ese texto contiene más de un registro de partida.
transcript_too_long = Ese registro de partida tiene más jugadas de las permitidas.
transcript_other_level = Ese registro de partida es de otro nivel.
transcript_broken = La jugada { $number } de ese registro de partida incumple las reglas.
