error-no-move = Questa linea non ha la mossa { $number }: le mosse vanno da 0, l’inizio, a { $last }.
widget-no-inspector = Questo gioco non ha niente da ispezionare.
widget-still = Un’immagine fissa del widget { $name }. Esegui la cella per usarlo.
stepper-place = Mossa { $number } di { $last }
