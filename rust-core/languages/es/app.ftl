### Warpline in Spanish. Model-made, and not reviewed by a native speaker. The notes are in en/app.ftl.

pack_tutorial = Primeros pasos
pack_tutorial_about = Seis lecciones breves
pack_classic = Clásico
pack_classic_about = Sin portales, solo líneas
pack_cylinder = Cilindro
pack_cylinder_about = Dos bordes se unen
pack_torus = Toro
pack_torus_about = Portales en los cuatro lados
pack_walls = Muros
pack_walls_about = Busca el rodeo
pack_courtyards = Patios
pack_courtyards_about = Tableros con huecos
pack_tall = Altos
pack_tall_about = A la medida del teléfono
pack_golf = Golf
pack_golf_about = Algunas líneas piden dos trazos
pack_guardians = Guardianes
pack_guardians_about = Uno te copia, otro te refleja
pack_par = Jugar al par
pack_par_about = Dos lecciones para ahorrar trazos
pack_championship = Campeonato
pack_championship_about = Cada salida cuenta
pack_first_moves = Primeras jugadas
pack_first_moves_about = Cuatro lecciones de Guardianes
pack_bridges = Puentes
pack_bridges_about = Donde las líneas se cruzan
pack_mobius = Möbius
pack_mobius_about = Dos bordes se unen, del revés
pack_klein = Botella de Klein
pack_klein_about = Portales en cuatro lados, y dos torcidos
pack_hexes = Hexágonos
pack_hexes_about = Seis salidas en cada casilla
pack_level = { $pack }, nivel { $number }

course_edges = Cruzar el borde
course_edges_about = Dos bordes se unen
course_round = La vuelta entera
course_round_about = { pack_torus_about }
course_shadows = Desde el anillo
course_shadows_about = Empieza en el anillo y ahorra trazos
course_plain = Sin salida
course_plain_about = Ningún portal te ayuda
course_walls = Tras los muros
course_walls_about = Los muros cierran el atajo
course_guardians = Cambio de guardia
course_guardians_about = Otro puzle, la misma puntuación
course_holes = Alrededor del patio
course_holes_about = Faltan algunas casillas
course_long = El juego largo
course_long_about = Algunas líneas piden dos trazos
course_tall = La calle larga
course_tall_about = Tableros más altos que anchos
course_corners = Por las esquinas
course_corners_about = Empieza en una esquina del anillo
course_mixed = De todo un poco
course_mixed_about = Todo lo anterior, en tableros mayores
course_qualifier = La clasificación
course_qualifier_about = Tres trazos que ahorrar en cada hoyo
course_final = La final
course_final_about = Los más grandes y difíciles
course_bridges = Por arriba y por abajo
course_bridges_about = Las líneas se cruzan en puentes
course_mobius = Con una torsión
course_mobius_about = Sales por arriba y entras por abajo
course_klein = Dentro de la botella
course_klein_about = Un borde está torcido y el otro no
course_hexes = El panal
course_hexes_about = Cada casilla tiene seis lados
course_shapes = El gran circuito
course_shapes_about = Lo más difícil de cada forma
tour_shapes = Otras formas
tour = El Circuito
course_title = { $number }. { $course }
course_level = { $course }, hoyo { $number }
level_in_course = Hoyo { $number } de { $of }
course_card_level = Hoyo
course_unplayed = Nueve hoyos, par { $par }
course_even = { $levels ->
    [one] Al par tras { $levels } hoyo
   *[other] Al par tras { $levels } hoyos
}
course_behind = { $levels ->
    [one] { $over } sobre par tras { $levels } hoyo
   *[other] { $over } sobre par tras { $levels } hoyos
}
course_at_par = Total: { $total }, al par
course_over_par = Total: { $total }, { $over } sobre el par de { $par }
course_hinted = { $levels ->
    [one] { $levels } hoyo con pista
   *[other] { $levels } hoyos con pista
}

lesson_fill = Llena el tablero
lesson_fill_text = Arrastra de un punto a su pareja, sin dejar casillas vacías. Cada arrastre, hasta que levantas el dedo, es un trazo.
rule_dots = Une cada punto con su pareja y llena todas las casillas.
rule_no_fill = Este tablero no hay que llenarlo: une cada punto con su pareja, y pueden quedar casillas vacías.
lesson_warps = Portales
lesson_warps_text = Una abertura iluminada en el borde es un portal: sales por un lado y entras por el otro.
lesson_ring = El anillo
lesson_ring_text = El anillo que rodea el tablero repite el lado opuesto: sigue dibujando en él sin levantar el dedo.
lesson_shadow = Desde el anillo
lesson_shadow_text = Un punto hueco del anillo es el mismo del lado opuesto. Empieza en él y la línea cabrá en un solo trazo.
lesson_connect = Unión automática
lesson_connect_text = Suelta cuando la pareja se ilumine junto a tu línea, y se completa sola. Nunca lo hace a través de un portal.
lesson_two_strokes = Dos trazos
lesson_two_strokes_text = Cuando se acabe el anillo, suelta y sigue desde la misma casilla del lado opuesto. Unos corchetes la marcan.
lesson_guardians_text = Desliza para moverte. El gato te copia y el murciélago, cabeza abajo, hace lo contrario: lleva ambos a las metas.
lesson_guardians_brief = Desliza y lleva ambos guardianes a las metas. El gato te copia y el murciélago te refleja, salvo sin baldosa delante.
lesson_ring_missed = Levantaste el dedo en el borde. Mantenlo apoyado y sigue por el anillo.
lesson_shadow_missed = Una línea solo cabe en un trazo si empieza en su punto hueco, en el anillo.
lesson_missed_start = Una línea tenía más espacio desde otra salida. Prueba su pareja, o un punto hueco del anillo.
lesson_missed_lift = Una línea empezó bien, pero levantaste el dedo demasiado pronto. Mantenlo apoyado hasta donde llegue.
lesson_connect_missed = Una línea se queda sin anillo justo antes de su punto. Suelta ahí y se completa sola.
lesson_two_strokes_missed = La línea larga solo pide dos trazos: lleva cada uno hasta el final del anillo.
lesson_par = El par
lesson_par_text = El par es el mínimo de trazos para ganar. Elige dónde empieza cada línea e iguálalo para lograr la estrella.
lesson_par_missed = Antes de dibujar una línea, mira cuál de sus puntos, lleno o hueco, le deja más espacio.
lesson_corner = Las esquinas
lesson_corner_text = Una casilla de esquina aparece tres veces más en el anillo. Empieza en la esquina opuesta.
lesson_corner_missed = Una línea solo cabe en un trazo desde la esquina del anillo.
lesson_copy = Copia y espejo
lesson_blocked = Bloqueado
lesson_blocked_text = Un guardián sin baldosa delante se queda quieto. Úsalo para mover uno sin el otro.
lesson_caught = Atrapado
lesson_caught_text = Si acabas en la misma baldosa que un guardián, te atrapa. Deshacer es gratis.
lesson_refused = Sin paso
lesson_refused_text = No puedes salir de las baldosas ni ir hacia el murciélago o un gato bloqueado. Probar es gratis.
lesson_bridges = Puentes
lesson_bridges_text = Las líneas cruzan el puente en recto: una por encima, de lado a lado, y otra por debajo. Llena ambos pasos.
lesson_mobius = La torsión
lesson_mobius_text = Las flechas en sentidos opuestos marcan un borde torcido. Cada portal lleva al que tiene su mismo número.
lesson_mobius_missed = Tras un borde torcido, el anillo está del revés. No levantes el dedo y síguelo hasta el punto hueco.
lesson_klein = La botella de Klein
lesson_klein_text = Solo está torcido el borde con flechas: sus portales llevan al mismo número. El otro lleva justo enfrente.
lesson_klein_missed = La línea larga cabe en un trazo desde su punto hueco. Tras el borde torcido, el anillo va al revés.
lesson_hexes = Hexágonos
lesson_hexes_text = Un hexágono tiene seis vecinos: arriba, abajo y dos a cada lado. Las líneas pueden ir en diagonal.
lesson_link = Lección: { $lesson }
lesson_link_about = ¿No conoces estos tableros? Empieza aquí

weekday_name = { $weekday ->
   *[0] Lunes
    [1] Martes
    [2] Miércoles
    [3] Jueves
    [4] Viernes
    [5] Sábado
    [6] Domingo
}
weekday_short = { $weekday ->
   *[0] lun
    [1] mar
    [2] mié
    [3] jue
    [4] vie
    [5] sáb
    [6] dom
}
month_of_year = { $month ->
   *[1] Enero de { $year }
    [2] Febrero de { $year }
    [3] Marzo de { $year }
    [4] Abril de { $year }
    [5] Mayo de { $year }
    [6] Junio de { $year }
    [7] Julio de { $year }
    [8] Agosto de { $year }
    [9] Septiembre de { $year }
    [10] Octubre de { $year }
    [11] Noviembre de { $year }
    [12] Diciembre de { $year }
}
date = { $month ->
   *[1] { $day } de enero de { $year }
    [2] { $day } de febrero de { $year }
    [3] { $day } de marzo de { $year }
    [4] { $day } de abril de { $year }
    [5] { $day } de mayo de { $year }
    [6] { $day } de junio de { $year }
    [7] { $day } de julio de { $year }
    [8] { $day } de agosto de { $year }
    [9] { $day } de septiembre de { $year }
    [10] { $day } de octubre de { $year }
    [11] { $day } de noviembre de { $year }
    [12] { $day } de diciembre de { $year }
}
date_month_first = { date }

app_name = Warpline
tagline = Une los puntos con los mínimos trazos
back = Atrás
start = Empezar a jugar
carry_on = Continuar
puzzle_name = { $puzzle ->
   *[warps] Portales
    [guardians] Guardianes
}
more_ways = Más formas de jugar
more_ways_about = Días anteriores, sin fin, contrarreloj

levels = Niveles
level = Nivel { $number }
size = { $rows } × { $columns }
pack_progress = { $stars ->
    [one] Resueltos: { $solved } de { $levels }, { $stars } estrella
   *[other] Resueltos: { $solved } de { $levels }, { $stars } estrellas
}
tile_par = par { $par }
tile_best = mejor { $best }, par { $par }
half_played = a medias
with_hint = con pista
tile_unplayed = Nivel { $number }, sin resolver, par { $par }
tile_solved = Nivel { $number }, resuelto, mejor { $best }, par { $par }
tile_at_par = Nivel { $number }, resuelto al par de { $par }

today = Hoy
today_streak = { $days ->
    [one] Hoy · racha de { $days } día
   *[other] Hoy · racha de { $days } días
}
daily = { $puzzle ->
   *[warps] Portales del día
    [guardians] Guardianes del día
}
daily_open = { $weekday ->
   *[0] El puzle del lunes
    [1] El puzle del martes
    [2] El puzle del miércoles
    [3] El puzle del jueves
    [4] El puzle del viernes
    [5] El puzle del sábado
    [6] El puzle del domingo
}
daily_begun = A medias
daily_no_star = Resuelto en { $strokes }, { $why }.
daily_yesterday = { $puzzle ->
   *[warps] Portales de ayer
    [guardians] Guardianes de ayer
}
daily_still_counts = Termínalo hoy y contará para tu racha
daily_to_come = Ese día aún no ha llegado.
calendar = Días anteriores
calendar_about = Juega los días que te perdiste
streak_and_best = { $days ->
    [one] Racha: { $days } día. Mejor: { $best }.
   *[other] Racha: { $days } días. Mejor: { $best }.
}
streak_ended = { $days ->
    [one] Tu racha de { $days } día ha terminado. Mejor: { $best }.
   *[other] Tu racha de { $days } días ha terminado. Mejor: { $best }.
}
day_unplayed = sin resolver
day_solved = resuelto, mejor { $best }
day_at_par = resuelto al par
day_kept_streak = se resolvió un puzle del día
day_in_streak = cuenta para la racha
day_caught_up = recuperado tarde para la racha
day_forgiven = perdonado por un cambio de zona horaria
calendar_legend = Cada día tiene Portales arriba y Guardianes abajo. Una estrella es una victoria al par; una marca, sobre el par; y una bombilla, con pista. Una barra marca cada día de una racha, y un día recuperado más tarde no la lleva.
month_earlier = Mes anterior
month_later = Mes siguiente

endless = Sin fin
endless_about = Niveles nuevos, del tamaño que quieras
par_range = Par { $least } a { $most }
n_solved = { $solved ->
    [one] { $solved } resuelto
   *[other] { $solved } resueltos
}
trial = Contrarreloj
trial_about = Todos los que puedas, contra el reloj
minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
trial_score = { $solved ->
    [one] { $solved } resuelto, { $at_par } al par
   *[other] { $solved } resueltos, { $at_par } al par
}
trial_best = Mejor: { $solved }, con { $at_par } al par
trial_no_best = Aún sin marca
trial_to_beat = Marca a batir: { $solved }, con { $at_par } al par.
trial_waits = En pausa, quedan { $time }
trial_paused = El tablero se oculta mientras el reloj está parado.
boards = Tableros de Portales
board_kind = Tipo
board_size = Tamaño
kind_mixed = Variados
kind_mixed_about = Portales de todo tipo y algunos muros
size_growing = Creciente
size_growing_about = De 5 × 5 a 7 × 7, según avanzas
difficulty = Dificultad
difficulty_name = { $difficulty ->
   *[mixed] Cualquiera
    [easy] Fácil
    [medium] Media
    [hard] Difícil
}
difficulty_about = { $difficulty ->
   *[mixed] Niveles según salgan
    [easy] Los más fáciles de su tamaño
    [medium] Lo normal para su tamaño
    [hard] Los más difíciles de su tamaño
}

unfinished = Partidas a medias
round_send = Enviar a otro teléfono
round_send_about = Compartir envía la más reciente a otro teléfono: { $game }
round_text = Mi partida de Warpline sin terminar. Pega esto en la app de otro teléfono: { $code }
round_kept = Este teléfono tiene jugadas propias en ese nivel, así que se conserva su partida. Para usar la otra, reinicia esta y vuelve a pegar.
unfinished_count = { $games ->
    [one] Te espera { $games } partida
   *[other] Te esperan { $games } partidas
}
count_so_far = Cuenta actual: { $count }
game_is_gone = Esa partida ya no está en curso.
game_damaged = Esa partida estaba dañada y no se puede recuperar. Tus marcas están a salvo.
discard_board = ¿Dejar este tablero?
discard_board_about = Se perderá lo que has jugado aquí
discard_trial = ¿Dejar esta ronda?
discard_trial_about = Se perderán su tiempo y su puntuación
new_board = Empezar otro tablero
new_trial = Empezar otra ronda
keep_playing = Seguir jugando
remove = Quitar
remove_named = Quitar { $game }
remove_question = ¿Quitar esta partida?
keep_game = Conservarla

import = Abrir un nivel
import_about = Pega un código o un tablero
import_prompt = Pega el código de nivel que te enviaron, o un tablero en texto.
import_placeholder = Código o tablero
paste = Pegar
open = Abrir
shared = Nivel compartido

stat_strokes = { $puzzle ->
   *[warps] Trazos
    [guardians] Pasos
}
stat_par = Par
stat_pairs = { $puzzle ->
   *[warps] Parejas
    [guardians] En meta
}
stat_cells = Vacías
stat_time = Tiempo
stat_solved = Hechos
stat_total = Total
stat_streak = Racha
undo = Deshacer
redo = Rehacer
restart = Reiniciar
check = Revisar
hint = Pista
hint_draw = Dibujar
hint_stroke_tool = Trazo
another = Otro
pause = Pausa
tip_undo = { $puzzle ->
   *[warps] Deshacer devuelve los trazos: probar y deshacer es gratis.
    [guardians] Deshacer devuelve los movimientos: probar y deshacer es gratis.
}
tip_help = Revisar es gratis. Una pista cuesta la estrella.
tip_hinted = La pista le ha costado la estrella a esta ronda.
share = Compartir
share_level = { $puzzle ->
   *[warps] { $strokes ->
        [one] ¿Resuelves este nivel de Warpline en { $strokes } trazo? Pega esto en la app: { $code }
       *[other] ¿Resuelves este nivel de Warpline en { $strokes } trazos? Pega esto en la app: { $code }
    }
    [guardians] { $strokes ->
        [one] ¿Resuelves este nivel de Warpline en { $strokes } movimiento? Pega esto en la app: { $code }
       *[other] ¿Resuelves este nivel de Warpline en { $strokes } movimientos? Pega esto en la app: { $code }
    }
}
share_card = Compartir como imagen
share_number = Warpline n.º { $number }
share_score = { $label }: { $strokes }, par { $par } { $over }
share_no_hints = sin pistas
share_hints = { $hints ->
    [one] { $hints } pista
   *[other] { $hints } pistas
}
share_streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}

result_at_par = ¡Al par!
result_solved = Resuelto
result_beaten = ¡Batiste la mejor marca!
result_lessons = ¡Lecciones completadas!
result_course = ¡Recorrido completado!
result_pack = ¡Paquete completado!
result_course_total = { $total }.
result_shares_first = Se comparte tu primer resultado.
result_star_since = Después lograste la estrella.
result_best_since = Tu mejor marca desde entonces es { $best }.
result_next_daily = El próximo diario llega en { $hours } h { $minutes } min.
result_perfect = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } trazo, y nadie puede con menos.
       *[other] { $strokes } trazos, y nadie puede con menos.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimiento, y nadie puede con menos.
       *[other] { $strokes } movimientos, y nadie puede con menos.
    }
}
result_best_known = { $strokes ->
    [one] { $strokes } trazo, y no se conoce nada mejor.
   *[other] { $strokes } trazos, y no se conoce nada mejor.
}
result_over = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } trazo, { $over } sobre par.
       *[other] { $strokes } trazos, { $over } sobre par.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimiento, { $over } sobre par.
       *[other] { $strokes } movimientos, { $over } sobre par.
    }
}
result_hinted = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } trazo, con una pista. Juega sin ayuda para lograr la estrella.
       *[other] { $strokes } trazos, con una pista. Juega sin ayuda para lograr la estrella.
    }
    [guardians] { $strokes ->
        [one] { $strokes } movimiento, con una pista. Juega sin ayuda para lograr la estrella.
       *[other] { $strokes } movimientos, con una pista. Juega sin ayuda para lograr la estrella.
    }
}
next_level = Siguiente
again = Repetir
go_for_par = A por el par
replay_title = { $puzzle ->
   *[warps] Los mejores trazos
    [guardians] Los mejores movimientos
}
replay_next = Avanzar
replay_previous = Retroceder
show_par = Ver el par
show_me = Muéstrame
done = Listo
time_up = Se acabó el tiempo
paused = En pausa
resume = Reanudar
new_best = ¡Nueva marca!

statistics = Estadísticas
most_played = Lo que más juegas
also_played = También jugado
score_spread = Primeras victorias frente al par
spread_at_par = Al par
spread_or_more = { $over_par } o más sobre par
usual_time = Tiempo habitual { $usual }, mejor { $best }
mode_progress = { $stars ->
    [one] Resueltos: { $solved }, { $stars } estrella
   *[other] Resueltos: { $solved }, { $stars } estrellas
}
over_par = { $over_par } sobre par
trial_best_in = { $minutes ->
    [one] { $minutes } minuto: { $solved }, con { $at_par } al par
   *[other] { $minutes } minutos: { $solved }, con { $at_par } al par
}
shared_levels = Niveles compartidos
transfer = Pasar el progreso
transfer_about = Envíalo a otro teléfono, o recíbelo
transfer_prompt = Envía tu progreso desde un teléfono y pégalo aquí en el otro. Se combinan, y ninguna marca empeora.
transfer_placeholder = Código de progreso
transfer_send = Enviar mi progreso
transfer_text = Mi progreso en Warpline. Pega esto en la app en otro teléfono: { $code }
merge = Combinar
merge_question = ¿Combinar este progreso?
merge_question_about = Es un código de progreso, no un nivel
merge_about = Sus victorias pasan a ser tuyas, y no se puede deshacer
merge_refuse = No combinar
link_round_question = ¿Abrir la partida de este enlace?
link_round_about = Sus trazos y pistas pasarán a ser tu ronda de ese nivel
link_refuse = No abrirla
progress_merged = { $records ->
    [one] Progreso combinado: { $records } marca nueva o mejor.
   *[other] Progreso combinado: { $records } marcas nuevas o mejores.
}
progress_known = Este teléfono ya tiene todo ese progreso.
progress_partial = Una parte es de niveles que esta versión no tiene. Actualiza la app y pégalo de nuevo.
progress_missing = Ese texto no contiene un código de progreso. Empiezan por WP.
progress_damaged = Ese código de progreso está mal escrito o incompleto, así que no se cambió nada.
progress_newer = Ese código de progreso es de una versión más reciente de Warpline. Actualiza la app y pégalo de nuevo.

how_to_play = Cómo jugar
scoring = Trazos y par
scoring_text = Cada toque que dibuja algo es un trazo. Borrar es gratis, y Deshacer devuelve un trazo. Resuelve primero el nivel y luego ve a por el par sobre un calco de tus líneas.
helping = Ayuda
helping_text = Revisar marca lo que está mal, y es gratis. Una pista da la razón de un paso y luego lo dibuja o muestra un trazo entero. Le cuesta la estrella a la ronda, aunque reinicies.
zooming = Zoom
zooming_text = Pellizca para acercar y arrastra desde una casilla vacía para desplazarte. Si mantienes una línea en el borde, el tablero se acerca a ella. El botón redondo vuelve a mostrar todo el tablero.
hex_keys = Teclas entre hexágonos
hex_keys_text = Con teclado, arriba y abajo siguen la columna. Para ir en diagonal, apunta con izquierda o derecha y luego pulsa arriba o abajo.
settings = Ajustes
language = Idioma
language_name = Español
sound = Sonido
sound_about = Notas suaves al unir y al ganar
theme = Tema
theme_system = Igual que el sistema
theme_dark = Oscuro
theme_light = Claro
comfort = Comodidad
letters = Letras en los puntos
letters_about = Distingue los colores por su letra
clock = Reloj
clock_about = Muestra el tiempo mientras juegas
haptics = Vibración
haptics_about = Siente al tomar, unir y ganar
reduced_motion = Menos movimiento
reduced_motion_about = Sin ondas ni deslizamientos
about = Acerca de
version = Warpline { $version }
privacy = Privacidad
privacy_text = Warpline no recoge datos. No tiene cuentas, anuncios ni seguimiento, y nunca usa la red. Tu progreso y tus ajustes se quedan en este dispositivo, y en la copia de seguridad del sistema si la usas. Nada sale de aquí si no lo compartes. El portapapeles solo se lee cuando tocas Pegar. Al borrar la app se borran sus datos de este dispositivo.
licences = Licencias
licences_text = Warpline se ofrece con la licencia MIT o la Apache-2.0, a tu elección. Usa la biblioteca estándar de Rust (MIT o Apache-2.0) y las bibliotecas de abajo, todas sin cambios. El código de UniFFI (MPL-2.0) está en github.com/mozilla/uniffi-rs. En Android usa también Kotlin, AndroidX y JNA (Apache-2.0).
libraries = Bibliotecas

making = Creando un nivel…
checking = Buscando el par de este tablero…
stop = Parar
ok = Aceptar
save_newer = Tu partida guardada es de una versión más reciente de Warpline y se ha dejado intacta. Actualiza la app para seguir con ella: hasta entonces no se guarda nada.
save_unreadable = No se pudo leer tu partida guardada y se ha dejado intacta. Por ahora no se guarda nada. ({ $cause })
save_rescued = Tu partida guardada estaba dañada, así que se cargó la última buena, con todo lo que se pudo rescatar. Se ha conservado el archivo dañado.
save_lost = Tu partida guardada estaba dañada y no hay ninguna anterior. Se ha conservado el archivo dañado.
save_failed = No se pudo guardar tu partida. ({ $cause })
