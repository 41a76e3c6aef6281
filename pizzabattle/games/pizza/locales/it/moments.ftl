## I momenti in cui un esercizio può dare un consiglio

pizzabattle-moment-hostile = Con un ostile sulla pizza
pizzabattle-moment-can-top = Con in mano un ingrediente che manca
pizzabattle-moment-complete = Con la pizza completa
pizzabattle-moment-last-turn = Nell’ultimo turno
pizzabattle-moment-actions = Nelle altre azioni
pizzabattle-moment-search = Durante una ricerca
pizzabattle-moment-defence = Sotto attacco
pizzabattle-moment-defence-draw = Dopo una difesa
pizzabattle-moment-spoils = Quando si sceglie il bottino
pizzabattle-moment-stack = Quando si rimettono in frigo le carte
pizzabattle-moment-draw = Quando si pesca
