## PizzaBattle: i nomi delle carte incluse e dei posti

ingredient-pomodoro = pomodoro
ingredient-mozzarella = mozzarella
ingredient-funghi = funghi
ingredient-olive = olive
ingredient-zucchine = zucchine
ingredient-melanzane = melanzane
ingredient-patatine = patatine
ingredient-peperoni = peperoni
ingredient-cotto = cotto
ingredient-acciughe = acciughe
ingredient-wurstel = würstel
ingredient-salamino = salamino
ingredient-salsiccia = salsiccia
ingredient-peperoncino = peperoncino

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
