pizzabattle-habit-defence = Defending
pizzabattle-habit-stack = Stacking the fridge
pizzabattle-habit-draw = Drawing cards
pizzabattle-habit-spoils = Choosing the spoils
pizzabattle-habit-oven = When to bake
pizzabattle-habit-attack = Attacking
pizzabattle-habit-search = Searching the fridge
pizzabattle-habit-topping = Topping your pizza
