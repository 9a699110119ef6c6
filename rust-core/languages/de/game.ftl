### Warpline in German. Model-made, and not reviewed by a native speaker. The notes are in en/game.ftl.

list_separator = { ", " }
sentence_separator = { " " }
heading_separator = { " · " }

colour_name = { $colour ->
   *[0] Rot
    [1] Blau
    [2] Gelb
    [3] Cyan
    [4] Grün
    [5] Rosa
    [6] Orange
    [7] Lila
    [8] Grau
    [9] Hellgrün
    [10] Braun
    [11] Magenta
    [12] Petrol
    [13] Lavendel
    [14] Oliv
    [15] Sand
    [16] Schwarz
    [17] Weiß
    [18] Dunkelblau
}
colour_labelled = Farbe { $label }
direction_name = { $direction ->
   *[north] hoch
    [east] rechts
    [south] runter
    [west] links
    [north-east] rechts oben
    [south-east] rechts unten
    [south-west] links unten
    [north-west] links oben
}

place = Zeile { $row }, Spalte { $column }
place_in_ring = { $side }, { $place }
ring_side = { $side ->
   *[north] Ring oben
    [east] Ring rechts
    [south] Ring unten
    [west] Ring links
    [north-east] Ringecke oben rechts
    [south-east] Ringecke unten rechts
    [south-west] Ringecke unten links
    [north-west] Ringecke oben links
}
place_dot = Punkt in { $colour }
place_line = Linie in { $colour }
place_line_end = Ende der Linie in { $colour }
place_joined = verbunden
place_empty = leer
place_hole = Lücke
place_bridge = Brücke, waagerecht: { $over }, senkrecht: { $under }
place_warp = { $direction ->
   *[north] Portal oben
    [east] Portal rechts
    [south] Portal unten
    [west] Portal links
    [north-east] Portal rechts oben
    [south-east] Portal rechts unten
    [south-west] Portal links unten
    [north-west] Portal links oben
}
place_warp_to = { $warp }, führt zu { $to }
place_lift_joins = Absetzen schließt hier die Linie
place_wall = { $direction ->
   *[north] Mauer oben
    [east] Mauer rechts
    [south] Mauer unten
    [west] Mauer links
    [north-east] Mauer rechts oben
    [south-east] Mauer rechts unten
    [south-west] Mauer links unten
    [north-west] Mauer links oben
}
place_tile = Kachel
place_goal = Ziel
place_player = du
place_copier = die Katze, die kopiert
place_mirror = die Fledermaus, die spiegelt

action_grab = { $colour } aufnehmen
action_grab_crossing = Eine Linie auf der Brücke aufnehmen
action_draw_here = Bis hierher zeichnen
action_draw = { $direction ->
   *[north] Nach oben zeichnen
    [east] Nach rechts zeichnen
    [south] Nach unten zeichnen
    [west] Nach links zeichnen
    [north-east] Nach rechts oben zeichnen
    [south-east] Nach rechts unten zeichnen
    [south-west] Nach links unten zeichnen
    [north-west] Nach links oben zeichnen
}
action_lift = Absetzen
action_cancel = Strich abbrechen
action_where = Alle Positionen ansagen
action_move_here = Hierher ziehen
action_move = { $direction ->
   *[north] Nach oben ziehen
    [east] Nach rechts ziehen
    [south] Nach unten ziehen
    [west] Nach links ziehen
}
action_show_line = Die besten Striche für { $colour } zeigen
action_zoom_in = Vergrößern
action_zoom_out = Verkleinern
action_fit = Ganzes Brett zeigen
action_pan = { $direction ->
   *[north] Nach oben schauen
    [east] Nach rechts schauen
    [south] Nach unten schauen
    [west] Nach links schauen
}

cursor_at = { $description }.
grabbed = { $colour } aufgenommen.
put_down = Abgelegt, ohne Änderung.
at_crossing = Hier kreuzen sich zwei Linien. Geh einen Schritt entlang der Linie, die du meinst.
aiming = { $direction ->
   *[east] Nach rechts gezielt. Jetzt hoch oder runter.
    [west] Nach links gezielt. Jetzt hoch oder runter.
}
aim_dropped = Zielen beendet.
joined = { $colour } verbunden.
cut = { $colour } durchtrennt.
blocked = Blockiert.
stroke_count = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } Strich.
       *[other] { $strokes } Striche.
    }
    [guardians] { $strokes ->
        [one] { $strokes } Zug.
       *[other] { $strokes } Züge.
    }
}
undone = Zurückgenommen.
redone = Wiederhergestellt.
restarted = Neu gestartet.
zoomed = Zu sehen sind die Zeilen { $top } bis { $bottom } und die Spalten { $left } bis { $right }.
fitted = Das ganze Brett ist zu sehen.
summary_board = { $rows ->
    [one] { $columns ->
        [one] Brett mit { $rows } Zeile und { $columns } Spalte.
       *[other] Brett mit { $rows } Zeile und { $columns } Spalten.
    }
   *[other] { $columns ->
        [one] Brett mit { $rows } Zeilen und { $columns } Spalte.
       *[other] Brett mit { $rows } Zeilen und { $columns } Spalten.
    }
}
summary_strokes = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } Strich, Par { $par }.
       *[other] { $strokes } Striche, Par { $par }.
    }
    [guardians] { $strokes ->
        [one] { $strokes } Zug, Par { $par }.
       *[other] { $strokes } Züge, Par { $par }.
    }
}
summary_lines = { $cells ->
    [one] { $joined } von { $pairs } Paaren verbunden, { $cells } Feld übrig.
   *[other] { $joined } von { $pairs } Paaren verbunden, { $cells } Felder übrig.
}
summary_pairs = { $joined } von { $pairs } Paaren verbunden.
summary_hexes = Die Felder sind Sechsecke, und gerade Spalten stehen ein halbes Feld höher.
summary_twist = { $axis ->
   *[row] Linker und rechter Rand treffen sich kopfüber.
    [column] Oberer und unterer Rand treffen sich seitenverkehrt.
}
summary_bridges = Eine Brücke trägt eine Linie waagerecht und eine senkrecht.
pieces_at = Du stehst auf { $player }. Die Katze steht auf { $copier }. Die Fledermaus steht auf { $mirror }.
goals_at = Ziele auf { $one } und auf { $other }.
solved_in = { $puzzle ->
   *[warps] { $strokes ->
        [one] Mit { $strokes } Strich gelöst.
       *[other] Mit { $strokes } Strichen gelöst.
    }
    [guardians] { $strokes ->
        [one] Mit { $strokes } Zug gelöst.
       *[other] Mit { $strokes } Zügen gelöst.
    }
}
solved_at_par = { $puzzle ->
   *[warps] { $strokes ->
        [one] Auf Par gelöst, mit { $strokes } Strich.
       *[other] Auf Par gelöst, mit { $strokes } Strichen.
    }
    [guardians] { $strokes ->
        [one] Auf Par gelöst, mit { $strokes } Zug.
       *[other] Auf Par gelöst, mit { $strokes } Zügen.
    }
}

unfilled = { $cells ->
    [one] Alle Paare sind verbunden, aber { $cells } Feld ist noch leer.
   *[other] Alle Paare sind verbunden, aber { $cells } Felder sind noch leer.
}
caught = Gefangen! Ein Wächter steht auf deiner Kachel. Nimm den Zug zurück oder starte neu.
par_lowered = Deine Linien schlagen die besten bekannten: Par sinkt von { $former } auf { $par }.
par_found = Es gibt eine bessere Lösung: Par sinkt von { $former } auf { $par }.
par_unproven = Par ist nicht bewiesen.
star_waiting = Par wird noch geprüft. Bleibt es dabei, gehört der Stern dir.
hint_astray = Die Linie in { $colour } kommt am Kreuz vom Weg ab.
hint_follow = Folge dem Geisterfinger.
hint_stroke = Beginne bei { $place } und zeichne { $directions }.
hint_move = { $direction ->
   *[north] Ziehe nach oben.
    [east] Ziehe nach rechts.
    [south] Ziehe nach unten.
    [west] Ziehe nach links.
}
hint_lost = Von hier aus ist kein Sieg möglich. Geh zurück oder starte neu.
hint_gave_up = In der Zeit wurde kein Tipp gefunden.
refused_edge = Dort liegt keine Kachel.
refused_mirror = Du kannst nicht auf die Fledermaus ziehen: Sie käme dir direkt entgegen.
refused_copier = Die Katze kann nicht weiter und steht dir im Weg.
refused_strict = Jede Figur, die zieht, braucht eine leere Kachel für sich allein.
check_right = Bisher ist nichts falsch.
check_wrong = { $lines ->
    [one] { $lines } Linie ist ab dem Kreuz falsch.
   *[other] { $lines } Linien sind ab den Kreuzen falsch.
}
check_doubtful = { $lines ->
    [one] { $lines } Linie passt zu keiner gefundenen Lösung. Dieses Brett hat mehrere.
   *[other] { $lines } Linien passen zu keiner gefundenen Lösung. Dieses Brett hat mehrere.
}
check_place = Die Linie in { $colour }, bei { $place }.
check_on_course = Par ist noch erreichbar.
check_off_course = Du kannst noch gewinnen, aber nicht auf Par.
check_no_course = Von hier aus wurde kein Weg zu Par gefunden.
replay_place = { $puzzle ->
   *[warps] Strich { $number } von { $of }.
    [guardians] Zug { $number } von { $of }.
}
card_lines = Je Linie: { $lines }.
card_line = { $colour } mit { $took }, Par { $par }
card_separator = { "; " }
card_more = { $lines ->
    [one] und { $lines } weitere Linie
   *[other] und { $lines } weitere Linien
}
card_exploring = { $strokes ->
    [one] { $strokes } Zug fürs Probieren.
   *[other] { $strokes } Züge fürs Probieren.
}
card_other_solution = Deine Lösung erreicht Par nicht: Sie braucht mindestens { $least }, eine andere { $par }.
card_tap = Tippe auf eine markierte Linie.
card_best = { $strokes ->
    [one] Die Linie in { $colour } braucht { $strokes } Strich.
   *[other] Die Linie in { $colour } braucht { $strokes } Striche.
}

transcript_missing = Dieser Text enthält kein Spielprotokoll. Es beginnt mit WT.
transcript_damaged = Dieses Spielprotokoll ist falsch abgetippt oder unvollständig.
transcript_newer = Dieses Spielprotokoll stammt aus einer neueren Version von Warpline.
transcript_several = Dieser Text enthält mehr als ein Spielprotokoll.
transcript_too_long = Dieses Spielprotokoll hat mehr Züge als erlaubt.
transcript_other_level = Dieses Spielprotokoll gehört zu einem anderen Level.
transcript_broken = Zug { $number } dieses Spielprotokolls verstößt gegen die Regeln.
