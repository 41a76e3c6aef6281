## I problemi di Glastonbury. Il file di un problema contiene queste parole com’erano quando è stato creato.

theme-cauldron = Calderone
theme-cauldron-text = Prendi una carta ed evocane un’altra: trova le due migliori.
theme-last-cards = Ultime carte
theme-last-cards-text = Conta i passi verso una vittoria che nessuno può fermare.

glastonbury-goal-force = Vinci di tanti punti contro il gioco migliore

glastonbury-puzzle-cauldron = Il tuo calderone vale { $now }. Usa gli incantesimi, e chiudi il turno facendolo valere { $points }.
glastonbury-puzzle-hint-cauldron = La carta che da sola rende di più non è quella giusta. Cerca carte che rendono di più insieme.
glastonbury-puzzle-set = La serie di { $kind } ora ha { $size ->
    [1] 1 carta
   *[other] { $size } carte
}, e vale { $now } invece di { $was }.
glastonbury-puzzle-obvious = Cominciando dalla carta che da sola sembra la migliore si arriva al massimo a { $points }.
glastonbury-puzzle-last-cards = Il mazzo è finito, e il rivale non sbaglierà. Vinci di { $lead }.
glastonbury-puzzle-hint-last-cards = La carta che prendi decide il tuo prossimo cammino. Conta dove ti porta ciascuna, e che cosa avrà davanti il rivale.
glastonbury-puzzle-shared = Tu prendi { $taken }, e il rivale { $count ->
    [0] nient’altro
   *[other] { $left }
}.
glastonbury-puzzle-won = Così vinci di { $lead } contro il gioco migliore. Cominciando con { $card } lo scarto è al più { $behind }.
glastonbury-puzzle-cast = { $turns ->
    [0] Nel turno in cui prendi { $card }, lancia { $spell }.
    [1] Nel turno dopo aver preso { $card }, lancia { $spell }.
   *[other] Prendi { $card }, aspetta { $turns } turni, e poi lancia { $spell }.
}
glastonbury-puzzle-vanished = Così togli { $card } dal calderone del rivale.
glastonbury-puzzle-standing = Tu hai { $you }, e il rivale { $rival }. { $count ->
    [0] Sul campo restano solo incantesimi.
   *[other] Da sola, ogni carta aggiungerebbe:
}
glastonbury-puzzle-worth = • { $card }: a te { $you }, al rivale { $rival }
