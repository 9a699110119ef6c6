### Warpline in Brazilian Portuguese. Model-made, and not reviewed by a native speaker. The notes are in en/board.ftl.

bad_size = um tabuleiro de { $rows }x{ $columns } casas está fora do limite de 1x1 a { $side }x{ $side }
bad_colours = { $colours } cores passam do limite de { $limit }
bad_no_dots = o tabuleiro não tem pontos
bad_label = { $label } não pode nomear uma cor: use um caractere imprimível que não seja '.' nem '#'
bad_dots = { $dots ->
    [one] a cor { $label } tem { $dots } ponto e precisa de 2
   *[other] a cor { $label } tem { $dots } pontos e precisa de 2
}
bad_outside = a casa { $cell } está fora do tabuleiro
bad_crowded = a casa { $cell } tem um ponto e também um vão ou outro ponto
bad_wall = as casas { $one } e { $other } não são vizinhas, então nenhum muro pode separá-las
bad_warp_outside = { $axis ->
   *[row] não existe a linha { $at } para receber um portal
    [column] não existe a coluna { $at } para receber um portal
}
bad_warp_short = { $axis ->
   *[row] uma linha com portal precisa de ao menos 3 casas, e a { $at } tem { $length }
    [column] uma coluna com portal precisa de ao menos 3 casas, e a { $at } tem { $length }
}
