### Warpline in German. Model-made, and not reviewed by a native speaker. The notes are in en/board.ftl.

bad_size = ein Brett mit { $rows }x{ $columns } Feldern liegt außerhalb von 1x1 bis { $side }x{ $side }
bad_colours = { $colours } Farben überschreiten die Grenze von { $limit }
bad_no_dots = das Brett hat keine Punkte
bad_label = { $label } kann keine Farbe benennen: Nimm ein druckbares Zeichen außer '.' und '#'
bad_dots = { $dots ->
    [one] Farbe { $label } hat { $dots } Punkt und braucht 2
   *[other] Farbe { $label } hat { $dots } Punkte und braucht 2
}
bad_outside = Feld { $cell } liegt außerhalb des Bretts
bad_crowded = Feld { $cell } enthält einen Punkt und dazu eine Lücke oder einen weiteren Punkt
bad_wall = die Felder { $one } und { $other } sind keine Nachbarn, also kann keine Mauer sie trennen
bad_warp_outside = { $axis ->
   *[row] es gibt keine Zeile { $at } für ein Portal
    [column] es gibt keine Spalte { $at } für ein Portal
}
bad_warp_short = { $axis ->
   *[row] ein Portal braucht mindestens 3 Felder, und Zeile { $at } hat { $length }
    [column] ein Portal braucht mindestens 3 Felder, und Spalte { $at } hat { $length }
}
