* name: Ram
* about: Strikes whatever blocks it, without looking.
run:  F.hit F.hit F.hit
      F.hit F.hit F.hit G.run

* Looking first would cost a tick.
* A blow does not hurt an ally, and
* a miss costs only 2 energy.
hit:  A.turn A.turn A.turn G.hit

* After the last command comes the first.
turn: R
