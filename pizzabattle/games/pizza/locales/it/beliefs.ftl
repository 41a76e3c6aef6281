## Che cosa ha in mano?

pizza-belief-ask = { $you ->
    [yes] Che cosa potresti avere in mano?
   *[no] Che cosa ha in mano { $who }?
}
pizza-belief-place = { $alike ->
    [yes] Una carta del frigo che nessuno ha visto
   *[no] Carta { $place } dalla cima del frigo
}
pizza-odds-counted = Queste probabilità contano le carte non viste, e non deducono nulla da come ha giocato il rivale.

## La mossa che ha tradito una carta

pizza-tell-who = Alla mossa { $number } { $you ->
    [yes] hai
   *[no] { $who } ha
}
pizza-tell-advanced-lacking = { pizza-tell-who } fatto avanzare la pizza senza mettere { $card }, che la ricetta chiedeva ancora.
pizza-tell-advanced-further = { pizza-tell-who } fatto avanzare la pizza senza aggiungere ancora { $card }{ $more ->
    [yes] , ma c’è chi tiene i doppioni finché la pizza è completa.
   *[no] , anche se su una pizza perfetta un doppione vale dei punti.
}
pizza-tell-baked-lacking = { pizza-tell-who } infornato senza { $card }, che la ricetta chiedeva.
pizza-tell-baked-further = { pizza-tell-who } infornato senza aggiungere ancora { $card }, anche se su una pizza perfetta un doppione vale dei punti.
pizza-tell-kept-hostile = { pizza-tell-who } lasciato sulla pizza un ostile che con { $card } si poteva togliere.
pizza-tell-no-attack = { pizza-tell-who } chiuso il turno senza attaccare, e con { $card } l’attacco era forte.
pizza-tell-conceded = { pizza-tell-who } ceduto a un attacco che con { $card } si poteva respingere.
pizza-tell-conceded-half = { pizza-tell-who } ceduto a un attacco che con { $card } era più facile respingere.
pizza-tell-overpaid = { pizza-tell-who } speso in uno scontro più di quanto bastava con { $card }.
pizza-tell-copy = { pizza-tell-who } giocato { $card }, forse l’unica copia.
pizza-tell-attacked-lacking = { pizza-tell-who } attaccato senza prima mettere { $card }, che la ricetta chiedeva ancora.
pizza-tell-stronger = { pizza-tell-who } attaccato con una carta più debole di { $card }.
pizza-tell-searched-lacking = { pizza-tell-who } cercato nel frigo { $more ->
    [yes] prima di mettere { $card }, come fa a volte chi ha già la carta.
   *[no] senza mettere { $card }, che la ricetta chiedeva ancora.
}
pizza-tell-spared = { pizza-tell-who } speso per cercare una carta più debole di { $card }, forse per tenere la più forte.
pizza-tell-deeper = { pizza-tell-who } cercato con una carta che vede meno lontano di { $card }.
pizza-tell-dug-on = { pizza-tell-who } continuato a cercare dopo aver visto questa carta, e la ricetta chiedeva ancora { $card }.
pizza-tell-took-lacking = { pizza-tell-who } scelto una carta dal frigo, e la ricetta chiedeva ancora { $card }.
pizza-tell-took-further = { pizza-tell-who } scelto una carta dal frigo, quando aggiungere ancora { $card } dava punti.
pizza-tell-took-for-later = { pizza-tell-who } scelto una carta dal frigo, quando era presto per usare { $card }.
pizza-tell-took-staple = { pizza-tell-who } scelto una carta dal frigo, e di rado si sceglie un ingrediente base come { $card }.
pizza-tell-took-strong = { pizza-tell-who } scelto una carta dal frigo, e con { $card } si attacca bene.
pizza-tell-left-lacking = { pizza-tell-who } visto questa carta e preso un’altra, e la ricetta chiedeva ancora { $card }.
pizza-tell-left-further = { pizza-tell-who } visto questa carta e preso un’altra, quando aggiungere ancora { $card } dava punti.
pizza-tell-laid-copy = { pizza-tell-who } messo { $card }, forse l’unica copia.
pizza-tell-kept-staple = { pizza-tell-who } chiuso il turno senza aggiungere ancora { $card }, rinunciando a fare posto in mano.
pizza-tell-fought-weak = { pizza-tell-who } speso carte in uno scontro, e di solito restano quelle deboli come { $card }.
