## PizzaBattle: the names of the shipped cards and of the seats

ingredient-pomodoro = tomato
ingredient-mozzarella = mozzarella
ingredient-funghi = mushroom
ingredient-olive = olive
ingredient-zucchine = courgette
ingredient-melanzane = aubergine
ingredient-patatine = fries
ingredient-peperoni = pepper
ingredient-cotto = ham
ingredient-acciughe = anchovy
ingredient-wurstel = frankfurter
ingredient-salamino = salami
ingredient-salsiccia = sausage
ingredient-peperoncino = chilli

pizza-name-margherita = Margherita
pizza-name-napoli = Napoli
pizza-name-prosciutto = Prosciutto
pizza-name-boscaiola = Boscaiola
pizza-name-siciliana = Siciliana
pizza-name-diavola = Diavola
pizza-name-americana = Americana
pizza-name-contadina = Contadina
pizza-name-vegetariana = Vegetariana
pizza-name-infernale = Infernale
pizza-name-capricciosa = Capricciosa
pizza-name-carnivora = Carnivora
