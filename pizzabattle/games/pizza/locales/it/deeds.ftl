## Che cosa ha fatto un giocatore, in poche parole dopo il suo nome, e le scorciatoie del turno

pizza-deed-topped = ha messo { $card }
pizza-deed-spoiled = ha messo { $card } come ostile
pizza-deed-searched = ha cercato { $end ->
    [bottom] in fondo
   *[top] in cima
} con { $card }
pizza-deed-dug = ha frugato con { $card }
pizza-deed-took = ha preso { $known ->
    [0] una carta coperta
   *[other] { $seen }
}
pizza-deed-attacked = ha attaccato con { $card }
pizza-deed-repelled = ha respinto con { $cards }
pizza-deed-conceded = ha subito l’attacco
pizza-deed-kidnapped = ha rapito { $card }
pizza-deed-stole = ha rubato { $card }
pizza-deed-removed = ha tolto { $enemies } con { $cards }
pizza-deed-advanced = è alla postazione { $station }
pizza-deed-baked = ha infornato { $pizza } per { $signed }
pizza-deed-score-missing = senza { $cards }
pizza-deed-score-hostile = rovinata da { $cards }
pizza-deed-score-double = perfetta e quindi raddoppiata
pizza-deed-stacked = ha messo le sue carte nel frigo
pizza-deed-ordered = ha iniziato { $pizza }
pizza-deed-finished = non ha più ordini
pizza-deed-drew = ha pescato { $count }

pizza-lay-all = Metti { $cards }
pizza-take-and-lay = { $count ->
    [one] Prendi e metti { $card }
   *[other] Prendi { $card }, e metti { $cards }
}
pizza-move-on = Sposta la pizza
pizza-and-draw = { $move }, e pesca { $count }
pizza-or-pick-cards = Oppure scegline altre che sommino più di { $against }.
pizza-dig-pad = Fruga più a fondo
