## The first screen

pizzabattle-title = PizzaBattle
pizzabattle-tagline = pizzas whose ingredients fight
pizzabattle-headline = Top it, guard it, bake it.
pizzabattle-pitch = Two pizza makers race through their orders while the ingredients fight. Play, step back and try another way: every move comes with the rule behind it.
pizzabattle-credit = An unofficial explorer for PizzaBattle, whose rules are published by its makers at ludodi.it. The cards, the art and the marked rulings are ours.
pizza-value-attack = attack
pizza-value-search = search
