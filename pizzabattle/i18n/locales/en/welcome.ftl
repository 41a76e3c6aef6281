## The guided game, and the stand at a fair

page-welcome = Your first game
welcome-map = Leave the game
welcome-finish = What next?
welcome-won = You won your first game!
welcome-play = Now play the computer
welcome-learn = Take the lessons
welcome-aid = Set up the real game
welcome-again = Play it again
stand-touch = Touch to play
stand-next = Now you are ready for the real cards. Ask for a game!
stand-done = Next player
stand-lost = The game will be back in a moment.
