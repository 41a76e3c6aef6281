## I momenti in cui un esercizio può dare un consiglio

glastonbury-moment-move = Prima di camminare
glastonbury-moment-take = Quando si prende una carta
glastonbury-moment-spells = Quando si possono lanciare incantesimi
