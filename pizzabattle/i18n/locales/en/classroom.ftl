## The command

cli-classroom = Serve the local network, behind a code, for a class to join.
cli-listen = With --classroom, the one IPv4 address to listen on. By default, all of this computer's.
cli-seats = With --classroom, how many pupils may join. By default { $seats }.
cli-classroom-only = --listen and --seats need --classroom.
cli-listen-refused = --listen takes an IPv4 address of this computer, such as 192.168.1.20, and “{ $address }” is not one.
cli-classroom-running =
    The classroom is open (Ctrl+C closes it).
    Pupils join at { $pupils }
cli-classroom-own = Your own page, which is not for pupils: { $teacher }
cli-classroom-reopened = This is the room that you left, with its results. For other pupils, choose “{ room-new }” on your page.
cli-room-unwritable = The room cannot be kept in { $folder }: { $cause }. Set PIZZABATTLE_DATA to a folder that you can write to.

## The door

door-code = The room’s code
door-code-text = Type the letters and digits at the end of the address that your teacher shows.
door-wrong-code = That is not this room’s code
door-wrong-code-text = Check it against your teacher’s screen. Each new room has its own.
door-wrong-key = That is not this room’s key
door-wrong-key-text = Each new room has its own key. Start the server again, and it opens the teacher’s page or prints its address.
door-full = The room is full
door-full-text = Sorry, every seat is taken. Leave this page open and it will let you in when one is free, or share with a neighbour.
door-enter = Join

## A pupil

page-class = Class
class-joined = You are in the class
class-joined-text = When your teacher shares something, it will appear here by itself.
class-learn = Take a lesson meanwhile
class-following = Following the teacher
class-wandering = On your own
class-wandering-text = Try any move: nobody sees it. The cards that you cannot see have been dealt afresh, so they differ from the teacher’s.
class-wander = Try a move
class-back = Back to the class
class-asked = Back to the class: there is a question
class-on-table = Answer by playing on your table.
class-send = Send
class-yours = Your answer: { $answer }
class-change = Change my answer
class-too-late = The teacher has moved on, so that answer was not counted.
class-closed = This vote closed when its answer was shown.
class-lesson-live = Your teacher is showing this lesson now. You can take it by yourself afterwards.

## The presenter

class-share = Share with the class
class-live = Live: { $count }
class-answered = Answers: { $count } of { $present }
class-still-playing = Still playing: { $count }
class-play-on = Still playing. Your answer counts once you have played it to its end.
class-unfinished = You had not finished, so this one does not count.
class-tally = Tally
class-right = Right
class-others = Other answers
class-play-out = Play this answer out
class-branch = The class’s answer

## The teacher's page

room-title = Join the class
room-code = QR code of the address to join at
room-scan = Scan the code, or type this address:
room-present = { $count ->
    [0] Nobody has joined yet
    [one] One pupil has joined
   *[other] { $count } pupils have joined
}
room-seats = Seats: { $seats }. Pupils need no account, and give no name unless you ask for it in a tournament.
room-local = This address works on this computer only. Connect to the class’s network, and choose its address here.
room-network = Network address
room-teach = Choose a walkthrough to share
room-try = If nobody can join
room-try-network = Put the phones on the same Wi-Fi as this computer, with mobile data and any VPN off.
room-try-address = If there are several network addresses above, try another.
room-try-firewall = Let Python through this computer’s firewall, or open port { $port }.
room-try-isolation = School and guest networks often keep devices apart. Use a hotspot or a router of your own: it needs no internet.
room-try-https = If a browser asks for a secure connection, type http:// before the address.
room-lessons = How the lessons are going
room-lesson = Lesson
room-finished = Finished
room-mistakes = Commonest wrong answers
room-question = Question
room-pupils = Pupils
room-slip = { $count ->
    [one] “{ $answer }” (one pupil)
   *[other] “{ $answer }” ({ $count } pupils)
}
room-csv = CSV
room-file = class-results
room-results = Results
room-linked = { $title } (by link)
room-votes = Votes
room-answer = Answer
room-answers = Answers
room-open-vote = { $count }, not revealed yet
room-right = Right
room-yes = yes
room-no = no
room-asked = Asked
room-vote = in a vote
room-alone = in a lesson
room-new = Start a new class
room-new-text = These results move to the past rooms, and every question can be voted on afresh. The address stays the same.

## Past rooms

room-past = Past rooms
room-none = No past room has any results.
room-answered = { $count ->
    [one] One pupil answered
   *[other] { $count } pupils answered
}
room-download = Download
room-delete = Delete
room-restore = Restore
room-deleted = Deleted. It can be restored for { $days } days.
room-kept-in = Rooms are kept in { $folder }
