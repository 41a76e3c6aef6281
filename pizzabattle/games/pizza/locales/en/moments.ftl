## The moments at which a task can give a tip

pizzabattle-moment-hostile = With a hostile on the pizza
pizzabattle-moment-can-top = With a missing topping in hand
pizzabattle-moment-complete = With a complete pizza
pizzabattle-moment-last-turn = In the last turn
pizzabattle-moment-actions = In any other actions
pizzabattle-moment-search = During a search
pizzabattle-moment-defence = When attacked
pizzabattle-moment-defence-draw = After a defence
pizzabattle-moment-spoils = When choosing the spoils
pizzabattle-moment-stack = When putting a pizza’s cards away
pizzabattle-moment-draw = When drawing
