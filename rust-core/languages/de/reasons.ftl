reason_at = Bei { $place }.
reason_only_way = Die Linie in { $colour } hat nur einen Weg.
reason_only_way_on = Die Linie durch dieses Feld hat nur einen Weg weiter.
reason_corner = Dieses Feld hat nur zwei Zugänge, also nutzt eine Linie beide.
reason_bridge = Beide Wege einer Brücke müssen gefüllt sein, jeder geradeaus.
reason_join = Die beiden Enden einer Linie liegen nebeneinander, also treffen sie sich hier.
reason_tight = In diesem Level läuft keine Linie neben sich selbst.
reason_suppose = Angenommen, die Linie in { $colour } geht { $direction }.
reason_suppose_on = Angenommen, die Linie durch dieses Feld geht { $direction }.
reason_mistake = Die Linie in { $colour } kann nicht stimmen.
reason_chain = { $steps ->
    [one] Das erzwingt den nummerierten Schritt.
   *[other] Das erzwingt die { $steps } nummerierten Schritte.
}
reason_chain_spoken = Das erzwingt: { $steps }.
reason_foreseen = Jeder andere Weg scheitert bald.
reason_run = von { $place } aus { $directions }
fault_stuck = Die Linie in { $colour } käme nicht weiter.
fault_dead_end = Das markierte Feld wäre eine Sackgasse.
fault_cut_off = Die Linie in { $colour } wäre von ihrem Zwilling abgeschnitten.
fault_stranded = Keine Linie könnte die markierten Felder füllen.
fault_touch = Eine Linie würde sich an den markierten Feldern selbst berühren.
reason_marked = Markiert: { $cells }.
reason_none = Ein kurzer Grund dafür findet sich nicht.
reason_guess = Für den nächsten Schritt findet sich kein kurzer Grund. Der Tipp kann ihn nur der Lösung entnehmen.
reason_drawn = Also zeichne: { $steps }.
reason_ruled_out = Dieser Weg scheidet also aus.
reason_pencilled = Der Schritt ist vorgezeichnet. Zieh ihn nach, wenn du so weit bist.
