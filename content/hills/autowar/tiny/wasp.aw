* name: Wasp
* about: Bites without checking for an enemy, even while it walks.
fly:   F.sting F.sting F.sting
       F.sting F.sting
* A miss jumps back, like GOTO.
* If an enemy is there, fight on.
       A.fly

* No IFENEMY: that saves both
* a command and a tick.
sting: A.turn A.turn A.turn A.turn
       A.turn A.turn A.turn A.turn
       G.sting
turn:  R
