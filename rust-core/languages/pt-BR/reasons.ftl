reason_at = Na { $place }.
reason_only_way = O caminho em { $colour } só tem uma saída.
reason_only_way_on = O caminho que passa por esta casa só tem uma saída.
reason_corner = Esta casa só tem duas entradas, então um caminho usa as duas.
reason_bridge = As duas passagens da ponte devem ser preenchidas, cada uma em linha reta.
reason_join = As duas pontas de um caminho estão lado a lado, então se unem aqui.
reason_tight = Neste nível, nenhum caminho corre ao lado de si mesmo.
reason_suppose = Suponha que o caminho em { $colour } dê este passo: { $direction }.
reason_suppose_on = Suponha que o caminho desta casa dê este passo: { $direction }.
reason_mistake = O caminho em { $colour } não pode estar certo.
reason_chain = { $steps ->
    [one] Isso força o passo numerado.
   *[other] Isso força os { $steps } passos numerados.
}
reason_chain_spoken = Isso força: { $steps }.
reason_foreseen = Qualquer outro passo logo falha.
reason_run = da { $place }, { $directions }
fault_stuck = O caminho em { $colour } ficaria sem saída.
fault_dead_end = A casa marcada viraria um beco sem saída.
fault_cut_off = O caminho em { $colour } ficaria isolado do seu gêmeo.
fault_stranded = Nenhum caminho poderia preencher as casas marcadas.
fault_touch = Um caminho encostaria em si mesmo nas casas marcadas.
reason_marked = Marcado: { $cells }.
reason_none = Não há um motivo curto que mostre isso.
reason_guess = Nenhum motivo curto mostra o próximo passo. A dica só pode tirá-lo da resposta.
reason_drawn = Então desenhe: { $steps }.
reason_ruled_out = Então esse passo está descartado.
reason_pencilled = O passo ficou a lápis. Passe por cima quando quiser.
