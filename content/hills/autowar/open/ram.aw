* name: Ram
* about: Bites whoever is in its way, without checking who it is.
run:  F.hit F.hit F.hit
      F.hit F.hit F.hit G.run

* Checking first would cost a tick.
* A bite does not hurt an ally, and
* a miss costs only 2 energy.
hit:  A.turn A.turn A.turn G.hit

* After the last command comes the first.
turn: R
