### Warpline in German. Model-made, and not reviewed by a native speaker. The notes are in en/app.ftl.

pack_tutorial = Erste Schritte
pack_tutorial_about = Sechs kurze Lektionen
pack_classic = Klassisch
pack_classic_about = Keine Portale, nur Linien
pack_cylinder = Zylinder
pack_cylinder_about = Zwei Ränder treffen sich
pack_torus = Torus
pack_torus_about = Portale an allen vier Seiten
pack_walls = Mauern
pack_walls_about = Finde den Umweg
pack_courtyards = Innenhöfe
pack_courtyards_about = Bretter mit Lücken
pack_tall = Hochkant
pack_tall_about = Passend fürs Handy
pack_golf = Golf
pack_golf_about = Manche Linien brauchen zwei Striche
pack_guardians = Wächter
pack_guardians_about = Einer kopiert dich, einer spiegelt dich
pack_par = Auf Par spielen
pack_par_about = Zwei Lektionen im Strichesparen
pack_championship = Turnier
pack_championship_about = Jeder Anfang zählt
pack_first_moves = Erste Züge
pack_first_moves_about = Vier Lektionen mit den Wächtern
pack_bridges = Brücken
pack_bridges_about = Wo sich Linien kreuzen
pack_mobius = Möbius
pack_mobius_about = Zwei Ränder treffen sich kopfüber
pack_klein = Kleinsche Flasche
pack_klein_about = Portale an vier Seiten, zwei verdreht
pack_hexes = Sechsecke
pack_hexes_about = Sechs Wege aus jedem Feld
pack_level = { $pack }, Level { $number }

course_edges = Über den Rand
course_edges_about = Zwei Ränder treffen sich
course_round = Rundherum
course_round_about = { pack_torus_about }
course_shadows = Aus dem Ring
course_shadows_about = Beginne im Ring und spare Striche
course_plain = Eingezäunt
course_plain_about = Kein Portal hilft dir
course_walls = Hinter Mauern
course_walls_about = Mauern sperren den kurzen Weg
course_guardians = Wachwechsel
course_guardians_about = Ein anderes Rätsel, gleich gewertet
course_holes = Um den Hof
course_holes_about = Manche Felder fehlen
course_long = Das lange Spiel
course_long_about = Manche Linien brauchen zwei Striche
course_tall = Die lange Bahn
course_tall_about = Bretter, die höher als breit sind
course_corners = Um die Ecke
course_corners_about = Beginne in einer Ecke des Rings
course_mixed = Bunt gemischt
course_mixed_about = Alles Bisherige, auf größeren Brettern
course_qualifier = Die Vorrunde
course_qualifier_about = Spare an jedem Loch drei Striche
course_final = Das Finale
course_final_about = Die größten und schwersten
course_bridges = Drüber und drunter
course_bridges_about = Linien kreuzen sich auf Brücken
course_mobius = Mit einem Dreh
course_mobius_about = Oben hinaus, unten herein
course_klein = In der Flasche
course_klein_about = Ein Rand ist verdreht, der andere nicht
course_hexes = Die Wabe
course_hexes_about = Jedes Feld hat sechs Seiten
course_shapes = Die große Runde
course_shapes_about = Die schwersten jeder Form
tour_shapes = Andere Formen
tour = Die Tour
course_title = { $number }. { $course }
course_level = { $course }, Loch { $number }
level_in_course = Loch { $number } von { $of }
course_card_level = Loch
course_unplayed = Neun Löcher, Par { $par }
course_even = { $levels ->
    [one] Auf Par nach { $levels } Loch
   *[other] Auf Par nach { $levels } Löchern
}
course_behind = { $levels ->
    [one] { $over } über Par nach { $levels } Loch
   *[other] { $over } über Par nach { $levels } Löchern
}
course_at_par = Gesamt { $total }, auf Par
course_over_par = Gesamt { $total }, { $over } über Par { $par }
course_hinted = { $levels ->
    [one] { $levels } Loch mit Tipp
   *[other] { $levels } Löcher mit Tipp
}

lesson_fill = Fülle das Brett
lesson_fill_text = Ziehe von einem Punkt zu seinem Zwilling und lass kein Feld leer. Jedes Ziehen bis zum Absetzen ist ein Strich.
rule_dots = Verbinde jeden Punkt mit seinem Zwilling und fülle alle Felder.
rule_no_fill = Dieses Brett muss nicht gefüllt werden: Verbinde jeden Punkt mit seinem Zwilling, Felder dürfen leer bleiben.
lesson_warps = Portale
lesson_warps_text = Eine helle Öffnung im Rand ist ein Portal: Auf einer Seite hinaus, auf der anderen herein.
lesson_ring = Der Ring
lesson_ring_text = Der Ring um das Brett zeigt die Gegenseite noch einmal. Zeichne darin weiter, ohne abzusetzen.
lesson_shadow = Start im Ring
lesson_shadow_text = Ein hohler Punkt im Ring ist derselbe wie auf der Gegenseite. Beginne dort, dann reicht ein Strich für die Linie.
lesson_connect = Von selbst verbunden
lesson_connect_text = Setze ab, wenn der Zwilling neben der Linie aufleuchtet: Sie schließt sich von selbst, aber nie durch ein Portal.
lesson_two_strokes = Zwei Striche
lesson_two_strokes_text = Endet der Ring, setze ab und mach auf demselben Feld der Gegenseite weiter. Klammern markieren es.
lesson_guardians_text = Wische, um zu ziehen. Die Katze kopiert dich, die hängende Fledermaus tut das Gegenteil: Bring beide auf die Ziele.
lesson_guardians_brief = Wische beide Wächter auf die Ziele. Die Katze kopiert dich, die Fledermaus spiegelt dich, sofern eine Kachel davor liegt.
lesson_ring_missed = Du hast am Rand abgesetzt. Lass den Finger unten und zeichne im Ring weiter.
lesson_shadow_missed = Für eine Linie reicht ein Strich nur, wenn sie im Ring auf ihrem hohlen Punkt beginnt.
lesson_missed_start = Eine Linie hätte von einem anderen Anfang mehr Platz gehabt. Versuch ihren Zwilling oder einen hohlen Punkt im Ring.
lesson_missed_lift = Eine Linie begann richtig, aber du hast zu früh abgesetzt. Lass den Finger unten, so weit es geht.
lesson_connect_missed = Für eine Linie endet der Ring kurz vor ihrem Punkt. Setze dort ab, dann schließt sie sich.
lesson_two_strokes_missed = Die lange Linie braucht nur zwei Striche: Führe jeden so weit wie möglich in den Ring.
lesson_par = Par
lesson_par_text = Par ist die kleinste Zahl an Strichen, die gewinnt. Wähle jeden Anfang klug, dann gibt es einen Stern.
lesson_par_missed = Schau vor jeder Linie, welcher ihrer Punkte, voll oder hohl, ihr den meisten Platz lässt.
lesson_corner = Die Ecken
lesson_corner_text = Ein Eckfeld erscheint noch dreimal im Ring. Beginne in der fernen Ecke.
lesson_corner_missed = Für eine Linie reicht ein Strich nur von der Ecke des Rings aus.
lesson_copy = Kopie und Spiegel
lesson_blocked = Blockiert
lesson_blocked_text = Ein Wächter ohne Kachel vor sich bleibt stehen. So bewegst du einen ohne den anderen.
lesson_caught = Gefangen
lesson_caught_text = Landest du auf derselben Kachel wie ein Wächter, bist du gefangen. Zurücknehmen kostet nichts.
lesson_refused = Kein Durchgang
lesson_refused_text = Du kannst nicht ins Leere, auf die Fledermaus oder auf eine blockierte Katze ziehen. Probieren kostet nichts.
lesson_bridges = Brücken
lesson_bridges_text = Linien queren eine Brücke geradeaus: eine oben von Seite zu Seite, eine darunter. Fülle beide Wege.
lesson_mobius = Die Verdrehung
lesson_mobius_text = Gegenläufige Pfeile zeigen einen verdrehten Rand. Jedes Portal führt zu dem mit derselben Zahl.
lesson_mobius_missed = Hinter einem verdrehten Rand steht der Ring kopf. Lass den Finger unten und folge ihm zum hohlen Punkt.
lesson_klein = Die Kleinsche Flasche
lesson_klein_text = Nur der Rand mit Pfeilen ist verdreht: Seine Portale führen zur selben Zahl. Der andere führt geradewegs hinüber.
lesson_klein_missed = Vom hohlen Punkt aus reicht ein Strich für die lange Linie. Hinter dem verdrehten Rand läuft der Ring andersherum.
lesson_hexes = Sechsecke
lesson_hexes_text = Ein Sechseck hat sechs Nachbarn: oben, unten und zwei auf jeder Seite. Linien dürfen schräg laufen.
lesson_link = Lektion: { $lesson }
lesson_link_about = Neu auf diesen Brettern? Beginne hier

weekday_name = { $weekday ->
   *[0] Montag
    [1] Dienstag
    [2] Mittwoch
    [3] Donnerstag
    [4] Freitag
    [5] Samstag
    [6] Sonntag
}
weekday_short = { $weekday ->
   *[0] Mo
    [1] Di
    [2] Mi
    [3] Do
    [4] Fr
    [5] Sa
    [6] So
}
month_of_year = { $month ->
   *[1] Januar { $year }
    [2] Februar { $year }
    [3] März { $year }
    [4] April { $year }
    [5] Mai { $year }
    [6] Juni { $year }
    [7] Juli { $year }
    [8] August { $year }
    [9] September { $year }
    [10] Oktober { $year }
    [11] November { $year }
    [12] Dezember { $year }
}
date = { $month ->
   *[1] { $day }. Januar { $year }
    [2] { $day }. Februar { $year }
    [3] { $day }. März { $year }
    [4] { $day }. April { $year }
    [5] { $day }. Mai { $year }
    [6] { $day }. Juni { $year }
    [7] { $day }. Juli { $year }
    [8] { $day }. August { $year }
    [9] { $day }. September { $year }
    [10] { $day }. Oktober { $year }
    [11] { $day }. November { $year }
    [12] { $day }. Dezember { $year }
}
date_month_first = { date }

app_name = Warpline
tagline = Verbinde die Punkte mit den wenigsten Strichen
back = Zurück
start = Spiel starten
carry_on = Weiterspielen
puzzle_name = { $puzzle ->
   *[warps] Portale
    [guardians] Wächter
}
more_ways = Weitere Spielarten
more_ways_about = Frühere Tage, Endlos, Auf Zeit

levels = Level
level = Level { $number }
size = { $rows } × { $columns }
pack_progress = { $stars ->
    [one] { $solved } von { $levels } gelöst, { $stars } Stern
   *[other] { $solved } von { $levels } gelöst, { $stars } Sterne
}
tile_par = Par { $par }
tile_best = Beste { $best }, Par { $par }
half_played = begonnen
with_hint = mit Tipp
tile_unplayed = Level { $number }, noch nicht gelöst, Par { $par }
tile_solved = Level { $number }, gelöst, Bestwert { $best }, Par { $par }
tile_at_par = Level { $number }, auf Par { $par } gelöst

today = Heute
today_streak = { $days ->
    [one] Heute · { $days } Tag in Folge
   *[other] Heute · { $days } Tage in Folge
}
daily = { $puzzle ->
   *[warps] Portale des Tages
    [guardians] Wächter des Tages
}
daily_open = { $weekday ->
   *[0] Das Rätsel vom Montag
    [1] Das Rätsel vom Dienstag
    [2] Das Rätsel vom Mittwoch
    [3] Das Rätsel vom Donnerstag
    [4] Das Rätsel vom Freitag
    [5] Das Rätsel vom Samstag
    [6] Das Rätsel vom Sonntag
}
daily_begun = Begonnen
daily_no_star = Gelöst in { $strokes }, { $why }.
daily_yesterday = { $puzzle ->
   *[warps] Portale von gestern
    [guardians] Wächter von gestern
}
daily_still_counts = Löse es heute, dann zählt es für deine Serie
daily_to_come = Dieser Tag ist noch nicht gekommen.
calendar = Frühere Tage
calendar_about = Hole verpasste Tage nach
streak_and_best = { $days ->
    [one] Serie: { $days } Tag. Rekord: { $best }.
   *[other] Serie: { $days } Tage. Rekord: { $best }.
}
streak_ended = { $days ->
    [one] Deine Serie von { $days } Tag ist vorbei. Rekord: { $best }.
   *[other] Deine Serie von { $days } Tagen ist vorbei. Rekord: { $best }.
}
day_unplayed = noch nicht gelöst
day_solved = gelöst, Bestwert { $best }
day_at_par = auf Par gelöst
day_kept_streak = ein Tagesrätsel wurde gelöst
day_in_streak = zählt für die Serie
day_caught_up = zu spät für die Serie nachgeholt
day_forgiven = wegen eines Zeitzonenwechsels erlassen
calendar_legend = Jeder Tag hat oben Portale und unten Wächter. Ein Stern steht für Par, ein Haken für über Par und eine Glühbirne für einen Tipp. Ein Balken markiert jeden Tag einer Serie; ein später nachgeholter Tag hat keinen.
month_earlier = Voriger Monat
month_later = Nächster Monat

endless = Endlos
endless_about = Neue Level in deiner Wunschgröße
par_range = Par { $least }–{ $most }
n_solved = { $solved } gelöst
trial = Auf Zeit
trial_about = So viele wie möglich, gegen die Uhr
minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}
trial_score = { $solved } gelöst, { $at_par } auf Par
trial_best = Rekord: { $solved }, davon { $at_par } auf Par
trial_no_best = Noch kein Rekord
trial_to_beat = Zu schlagen: { $solved }, davon { $at_par } auf Par.
trial_waits = Pausiert, noch { $time }
trial_paused = Das Brett ist verdeckt, solange die Uhr steht.
boards = Bretter für Portale
board_kind = Art
board_size = Größe
kind_mixed = Gemischt
kind_mixed_about = Portale aller Art und ein paar Mauern
size_growing = Wachsend
size_growing_about = Nach und nach von 5 × 5 bis 7 × 7
difficulty = Schwierigkeit
difficulty_name = { $difficulty ->
   *[mixed] Beliebig
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
}
difficulty_about = { $difficulty ->
   *[mixed] Level, wie sie kommen
    [easy] Die leichtesten ihrer Größe
    [medium] Üblich für ihre Größe
    [hard] Die schwersten ihrer Größe
}

unfinished = Offene Spiele
round_send = An ein anderes Telefon senden
round_send_about = Teilen sendet das neueste an ein anderes Telefon: { $game }
round_text = Mein angefangenes Warpline-Spiel. Füge dies auf einem anderen Telefon in die App ein: { $code }
round_kept = Dieses Telefon hat eigene Züge in diesem Level, daher bleibt sein Spiel erhalten. Um das andere zu übernehmen, starte dieses neu und füge den Text noch einmal ein.
unfinished_count = { $games ->
    [one] { $games } Spiel wartet auf dich
   *[other] { $games } Spiele warten auf dich
}
count_so_far = Bisheriger Stand: { $count }
game_is_gone = Dieses Spiel läuft nicht mehr.
game_damaged = Dieses Spiel war im Spielstand beschädigt und lässt sich nicht wiederherstellen. Deine Rekorde sind sicher.
discard_board = Brett aufgeben?
discard_board_about = Was du hier gespielt hast, geht verloren
discard_trial = Runde aufgeben?
discard_trial_about = Zeit und Ergebnis gehen verloren
new_board = Neues Brett beginnen
new_trial = Neue Runde beginnen
keep_playing = Weiterspielen
remove = Entfernen
remove_named = Entfernen: { $game }
remove_question = Spiel entfernen?
keep_game = Behalten

import = Level öffnen
import_about = Code oder Brett einfügen
import_prompt = Füge einen Levelcode ein, den du bekommen hast, oder ein Brett als Text.
import_placeholder = Levelcode oder Brett
paste = Einfügen
open = Öffnen
shared = Geteiltes Level

stat_strokes = { $puzzle ->
   *[warps] Striche
    [guardians] Züge
}
stat_par = Par
stat_pairs = { $puzzle ->
   *[warps] Paare
    [guardians] Im Ziel
}
stat_cells = Leer
stat_time = Zeit
stat_solved = Gelöst
stat_total = Gesamt
stat_streak = Serie
undo = Zurück
redo = Vor
restart = Neustart
check = Prüfen
hint = Tipp
hint_draw = Zeigen
hint_stroke_tool = Strich
another = Neu
pause = Pause
tip_undo = { $puzzle ->
   *[warps] „Zurück“ erstattet Striche: Probieren und Zurücknehmen kostet nichts.
    [guardians] „Zurück“ erstattet Züge: Probieren und Zurücknehmen kostet nichts.
}
tip_help = Prüfen ist kostenlos. Ein Tipp kostet den Stern.
tip_hinted = Der Tipp hat diese Runde den Stern gekostet.
share = Teilen
share_level = { $puzzle ->
   *[warps] { $strokes ->
        [one] Schaffst du dieses Warpline-Level mit { $strokes } Strich? Füge das in die App ein: { $code }
       *[other] Schaffst du dieses Warpline-Level mit { $strokes } Strichen? Füge das in die App ein: { $code }
    }
    [guardians] { $strokes ->
        [one] Schaffst du dieses Warpline-Level mit { $strokes } Zug? Füge das in die App ein: { $code }
       *[other] Schaffst du dieses Warpline-Level mit { $strokes } Zügen? Füge das in die App ein: { $code }
    }
}
share_card = Als Bild teilen
share_number = Warpline Nr. { $number }
share_score = { $label }: { $strokes }, Par { $par } { $over }
share_no_hints = ohne Tipp
share_hints = { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
share_streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}

result_at_par = Auf Par!
result_solved = Gelöst
result_beaten = Bestmarke geschlagen!
result_lessons = Lektionen geschafft!
result_course = Kurs geschafft!
result_pack = Paket geschafft!
result_course_total = { $total }.
result_shares_first = Geteilt wird dein erstes Ergebnis.
result_star_since = Den Stern hast du inzwischen geholt.
result_best_since = Dein Bestwert ist inzwischen { $best }.
result_next_daily = Das nächste Tagesrätsel kommt in { $hours } Std. { $minutes } Min.
result_perfect = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } Strich, und mit weniger geht es nicht.
       *[other] { $strokes } Striche, und mit weniger geht es nicht.
    }
    [guardians] { $strokes ->
        [one] { $strokes } Zug, und mit weniger geht es nicht.
       *[other] { $strokes } Züge, und mit weniger geht es nicht.
    }
}
result_best_known = { $strokes ->
    [one] { $strokes } Strich, und nichts Besseres ist bekannt.
   *[other] { $strokes } Striche, und nichts Besseres ist bekannt.
}
result_over = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } Strich, { $over } über Par.
       *[other] { $strokes } Striche, { $over } über Par.
    }
    [guardians] { $strokes ->
        [one] { $strokes } Zug, { $over } über Par.
       *[other] { $strokes } Züge, { $over } über Par.
    }
}
result_hinted = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } Strich, mit Tipp. Ohne Hilfe gibt es den Stern.
       *[other] { $strokes } Striche, mit Tipp. Ohne Hilfe gibt es den Stern.
    }
    [guardians] { $strokes ->
        [one] { $strokes } Zug, mit Tipp. Ohne Hilfe gibt es den Stern.
       *[other] { $strokes } Züge, mit Tipp. Ohne Hilfe gibt es den Stern.
    }
}
next_level = Weiter
again = Nochmal
go_for_par = Par versuchen
replay_title = { $puzzle ->
   *[warps] Die besten Striche
    [guardians] Die besten Züge
}
replay_next = Nächster
replay_previous = Voriger
show_par = Par zeigen
show_me = Zeig es mir
done = Fertig
time_up = Die Zeit ist um
paused = Pausiert
resume = Fortsetzen
new_best = Neuer Rekord!

statistics = Statistik
most_played = Am meisten gespielt
also_played = Außerdem gespielt
score_spread = Erste Siege im Vergleich zu Par
spread_at_par = Auf Par
spread_or_more = { $over_par } oder mehr darüber
usual_time = Übliche Zeit { $usual }, beste { $best }
mode_progress = { $stars ->
    [one] { $solved } gelöst, { $stars } Stern
   *[other] { $solved } gelöst, { $stars } Sterne
}
over_par = { $over_par } über Par
trial_best_in = { $minutes ->
    [one] { $minutes } Minute: { $solved } gelöst, { $at_par } auf Par
   *[other] { $minutes } Minuten: { $solved } gelöst, { $at_par } auf Par
}
shared_levels = Geteilte Level
transfer = Stand übertragen
transfer_about = An ein anderes Handy senden oder empfangen
transfer_prompt = Sende deinen Spielstand von einem Handy und füge ihn auf dem anderen hier ein. Beide werden vereint, und kein Rekord wird schlechter.
transfer_placeholder = Spielstandcode
transfer_send = Meinen Stand senden
transfer_text = Mein Warpline-Spielstand. Füge das auf einem anderen Handy in die App ein: { $code }
merge = Vereinen
merge_question = Spielstand vereinen?
merge_question_about = Das ist ein Spielstandcode, kein Level
merge_about = Seine Siege werden deine, und das ist endgültig
merge_refuse = Nicht vereinen
link_round_question = Das Spiel aus diesem Link öffnen?
link_round_about = Seine Striche und Tipps werden deine Runde in diesem Level
link_refuse = Nicht öffnen
progress_merged = { $records ->
    [one] Die Spielstände sind vereint: { $records } Rekord ist neu oder besser.
   *[other] Die Spielstände sind vereint: { $records } Rekorde sind neu oder besser.
}
progress_known = Dieses Handy hat diesen Spielstand schon ganz.
progress_partial = Ein Teil gehört zu Leveln, die dieser Version fehlen. Aktualisiere die App und füge ihn erneut ein.
progress_missing = Dieser Text enthält keinen Spielstandcode. Er beginnt mit WP.
progress_damaged = Dieser Spielstandcode ist vertippt oder unvollständig, deshalb wurde nichts geändert.
progress_newer = Dieser Spielstandcode stammt aus einer neueren Version von Warpline. Aktualisiere die App und füge ihn erneut ein.

how_to_play = Anleitung
scoring = Striche und Par
scoring_text = Jede Berührung, die etwas zeichnet, ist ein Strich. Löschen kostet nichts, und „Zurück“ erstattet einen Strich. Löse ein Level erst, dann versuche Par auf einer Spur deiner Linien.
helping = Hilfe
helping_text = Prüfen markiert Fehler und ist kostenlos. Ein Tipp begründet einen Schritt und zeichnet ihn dann vor oder zeigt einen ganzen Strich. Er kostet die Runde den Stern, auch nach einem Neustart.
zooming = Zoom
zooming_text = Zoome mit zwei Fingern und verschiebe das Brett von einem leeren Feld aus. Hältst du eine Linie am Rand, kommt ihr das Brett entgegen. Der runde Knopf zeigt wieder das ganze Brett.
hex_keys = Tasten bei Sechsecken
hex_keys_text = Auf der Tastatur folgen Auf und Ab der Spalte. Für eine Schräge zielst du mit Links oder Rechts und drückst dann Auf oder Ab.
settings = Optionen
language = Sprache
language_name = Deutsch
sound = Ton
sound_about = Leise Töne beim Verbinden und Gewinnen
theme = Design
theme_system = Wie das System
theme_dark = Dunkel
theme_light = Hell
comfort = Komfort
letters = Punkte mit Buchstaben
letters_about = Farben an Buchstaben erkennen
clock = Uhr
clock_about = Die laufende Zeit beim Spielen zeigen
haptics = Vibration
haptics_about = Greifen, Verbinden und Siege spüren
reduced_motion = Weniger Bewegung
reduced_motion_about = Keine Wellen, kein Gleiten
about = Über die App
version = Warpline { $version }
privacy = Datenschutz
privacy_text = Warpline erhebt keine Daten. Es gibt kein Konto, keine Werbung und kein Tracking, und die App nutzt nie das Netz. Spielstand und Optionen bleiben auf diesem Gerät und in der Sicherung deines Systems, falls du eine nutzt. Nichts wird gesendet, außer du teilst es. Die Zwischenablage wird nur gelesen, wenn du auf Einfügen tippst. Mit der App werden auch ihre Daten auf diesem Gerät gelöscht.
licences = Lizenzen
licences_text = Warpline steht wahlweise unter der MIT- oder der Apache-2.0-Lizenz. Es nutzt die Rust-Standardbibliothek (MIT oder Apache-2.0) und die folgenden Bibliotheken, alle unverändert. Der Quelltext von UniFFI (MPL-2.0) liegt unter github.com/mozilla/uniffi-rs. Unter Android kommen Kotlin, AndroidX und JNA hinzu (Apache-2.0).
libraries = Bibliotheken

making = Level wird erstellt …
checking = Par für dieses Brett wird gesucht …
stop = Stopp
ok = OK
save_newer = Dein Spielstand stammt aus einer neueren Version von Warpline und bleibt unverändert. Aktualisiere die App, um damit weiterzuspielen. Bis dahin wird nichts gespeichert.
save_unreadable = Dein Spielstand ließ sich nicht lesen und bleibt unverändert. Vorerst wird nichts gespeichert. ({ $cause })
save_rescued = Dein Spielstand war beschädigt. Geladen wurde der letzte gute, mit allem, was zu retten war. Die beschädigte Datei bleibt erhalten.
save_lost = Dein Spielstand war beschädigt, und es gibt keinen früheren. Die beschädigte Datei bleibt erhalten.
save_failed = Dein Spiel konnte nicht gespeichert werden. ({ $cause })
