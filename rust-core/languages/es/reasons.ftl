reason_at = En { $place }.
reason_only_way = La línea de color { $colour } solo tiene un camino.
reason_only_way_on = La línea que pasa por esta casilla solo puede seguir por un lado.
reason_corner = Esta casilla solo tiene dos entradas, así que una línea usa las dos.
reason_bridge = Hay que llenar los dos pasos del puente, y cada uno va en recto.
reason_join = Los dos extremos de una línea están juntos, así que se unen aquí.
reason_tight = En este nivel, ninguna línea corre junto a sí misma.
reason_suppose = Supón que la línea de color { $colour } da este paso: { $direction }.
reason_suppose_on = Supón que la línea de esta casilla da este paso: { $direction }.
reason_mistake = La línea de color { $colour } no puede ir así.
reason_chain = { $steps ->
    [one] Eso obliga al paso numerado.
   *[other] Eso obliga a los { $steps } pasos numerados.
}
reason_chain_spoken = Eso obliga a: { $steps }.
reason_foreseen = Cualquier otro paso falla enseguida.
reason_run = desde { $place }, { $directions }
fault_stuck = La línea de color { $colour } no tendría por dónde seguir.
fault_dead_end = La casilla marcada quedaría sin salida.
fault_cut_off = La línea de color { $colour } quedaría aislada de su pareja.
fault_stranded = Ninguna línea podría llenar las casillas marcadas.
fault_touch = Una línea se tocaría a sí misma en las casillas marcadas.
reason_marked = Marcado: { $cells }.
reason_none = No hay una razón breve que lo muestre.
reason_guess = Ninguna razón breve muestra el siguiente paso. La pista solo puede tomarlo de la solución.
reason_drawn = Así que dibuja: { $steps }.
reason_ruled_out = Así que ese paso queda descartado.
reason_pencilled = El paso queda a lápiz. Repásalo cuando quieras.
