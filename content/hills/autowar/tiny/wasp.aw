* name: Wasp
* about: Stings without looking, even on the move.
fly:   F.sting F.sting F.sting
       F.sting F.sting
* A miss jumps back, like GOTO.
* A hit starts a fight.
       A.fly

* No IFENEMY: that saves both
* a command and a tick.
sting: A.turn A.turn A.turn A.turn
       A.turn A.turn A.turn A.turn
       G.sting
turn:  R
