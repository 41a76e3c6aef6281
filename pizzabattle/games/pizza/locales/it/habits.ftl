pizzabattle-habit-defence = La difesa
pizzabattle-habit-stack = L’ordine delle carte sul frigo
pizzabattle-habit-draw = La pesca
pizzabattle-habit-spoils = La scelta del bottino
pizzabattle-habit-oven = Quando infornare
pizzabattle-habit-attack = L’attacco
pizzabattle-habit-search = La ricerca nel frigo
pizzabattle-habit-topping = Il condimento della pizza
