## PizzaBattle: `pizzabattle odds`

pizza-odds = Attacco con { $card }: la probabilità che il rivale possa respingerlo è { $any }, e con i soli scarti { $spare }.
pizza-odds-first-pair = Questo comando riguarda la prima coppia, che ha finito.
pizza-odds-none = Qui non si può attaccare.

## La frase di apertura

pizza-if-lead-waiting = { $attack ->
    [yes] Il calcolo confronta attaccare e non attaccare. Le probabilità qui sotto sono già esatte.
   *[no] Il calcolo confronta difendersi e subire.
}
pizza-if-lead-attack = { $verdict ->
    [better] Attacca con { $cards }.
    [worse] Non attaccare, nemmeno con { $cards }.
    [level] Attaccare con { $cards } vale quanto non attaccare.
   *[close] Tra attaccare con { $cards } e non attaccare è difficile scegliere.
}
pizza-if-lead-later = Il suo piano migliore parte da «{ $move }» e vince al { $with }, contro il { $without } senza.
pizza-if-lead-defence = { $verdict ->
    [better] Respingi con { $cards }.
    [worse] Subisci, invece di respingere con { $cards }.
    [level] Respingere con { $cards } vale quanto subire.
   *[close] Tra respingere con { $cards } e subire è difficile scegliere.
}
pizza-if-lead-sure = { $basis ->
    [first] { answer-first }
    [exact] La probabilità di vincere è esattamente { $with } se lo fai, e { $without } { pizza-if-lead-otherwise }.
   *[estimate] La probabilità stimata di vincere è { $with } se lo fai, e { $without } { pizza-if-lead-otherwise }.
}
pizza-if-lead-otherwise = { $attack ->
    [yes] se non lo fai
   *[no] se subisci
}
pizza-if-no-defence = Nessuna difesa è possibile, quindi l’attacco va subìto.

## Gli attacchi

pizza-if-topic-fight = Attacco
pizza-if-topic-search = Ricerca
pizza-if-which = La carta con cui attaccare
pizza-if-answer = { $cost ->
    [one] respinto con uno scarto
    [several] respinto con più scarti
    [listed] respinto con un suo ingrediente
   *[none] non ha difesa
}
pizza-if-wins = Vinci { $chance }
pizza-if-plan = { $more ->
    [yes] { $move }, e così via
   *[no] { $move }
}
pizza-if-click = Le probabilità delle risposte sono esatte, e le carte sono le più probabili. Scegline una per giocarla sul tavolo.
pizza-if-more = { $shown ->
    [yes] Nascondi i conti e le ricerche
   *[no] Mostra i conti e le ricerche
}
pizza-if-endings = Se subisci, il rivale può
pizza-suppose-no-attack = Supponi di non attaccare, in una distribuzione a caso
pizza-if-why-known = Sai che ha in mano { $known }: { $total } è più di { $attack }.
pizza-if-why-short = Conosci tutta la sua mano. Senza { $kind } fa { $total }, che non è più di { $attack }.
pizza-if-why-counted = { $count ->
    [0] Gli serve almeno { $need }, senza contare { $kind }.
   *[other] Ha in mano { $known }, quindi gli serve ancora { $need }, senza contare { $kind }.
} I modi di dargli { $blanks } delle { $unseen } carte non viste sono { $hands }; quelli che bastano, { $good }.
pizza-if-defence-cost = { $spare ->
    [yes] Costa { $count ->
        [one] una carta che non ti serve.
       *[other] { $count } carte che non ti servono.
    }
   *[no] Spendi { $listed }, che la tua pizza prevede.
}
pizza-if-refused = Non permesso
pizza-if-refused-attack = { $count ->
    [0] Attacca
   *[other] Attacca con { $cards }
}
pizza-if-refused-defend = { $count ->
    [0] Respingi
   *[other] Respingi solo con { $cards }
}

## Gli esiti

pizza-if-unseen = Una carta ignota
pizza-if-no-hand = Nessuna carta in mano
pizza-if-fridge = Il frigo, dalla cima
pizza-if-worth = { $changed ->
    [yes] { $pizza }: da { $was } a { $now }
   *[no] { $pizza }: { $now }
}
pizza-if-sinks = La carta { $card } più vicina scende dal posto { $was } al { $now }.
pizza-if-covered = { $count ->
    [0] Il frigo resta com’è.
   *[other] Tutto il resto scende di { $count } posti.
}
pizza-if-draw-back = Chi ha difeso può pescare una carta dal fondo.
pizza-if-steal = La probabilità che la carta rubata serva alla tua pizza è { $chance }.
pizza-if-robbed = Perdi a caso una delle carte mostrate nella tua mano.
pizza-suppose-defend = { $theirs ->
    [yes] Supponi che abbia { $cards } e respinga { $attacker }
   *[no] Supponi di respingere con { $cards }
}
pizza-suppose-concede = Supponi che l’attacco di { $attacker } riesca
pizza-suppose-kidnap = { $conceded ->
    [yes] Supponi che l’attacco di { $attacker } riesca e rapisca { $cards }
   *[no] Supponi di rapire { $cards }
}
pizza-suppose-steal = { $conceded ->
    [yes] Supponi che l’attacco di { $attacker } riesca e rubi una carta
   *[no] Supponi di rubare una carta
}
pizza-suppose-search = Supponi di cercare { pizza-end } con { $cards }, in una distribuzione a caso

## Le ricerche

pizza-if-search = { $lacks ->
    [yes] La probabilità di trovare { $count ->
        [one] ciò che ti manca: { $kinds }.
       *[other] almeno uno degli ingredienti che ti mancano: { $kinds }.
    }
   *[no] La probabilità di trovare una copia in più di { $count ->
        [one] { $kinds }.
       *[other] uno tra { $kinds }.
    }
}
pizza-if-search-why = È esatta. Le carte che conosci restano al loro posto, e quelle utili sono { $copies } su { $unseen } non viste. Si spendono prima le carte che vedono più lontano, e per ultime quelle che servono alla tua pizza.
pizza-if-seen-already = Già viste
pizza-if-search-sure = La ricerca non può fallire: { $count ->
    [0] hai già visto una carta che ti serve.
   *[other] con { $cards } arrivi a una carta che ti serve.
}
pizza-if-column-spent = Carte spese
pizza-if-column-depth = Profondità
pizza-if-column-top = Cima
pizza-if-column-bottom = Fondo
