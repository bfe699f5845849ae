* name: Quartermaster
* about: The rear passes its energy up to the front line.
* Robots in the rear rest, then pass their
* energy up to the front line.
run:    F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        R.bump G.run

bump:   N>0.face  * an enemy next door
        M>2.rear  * allies all round
turn:   R.bump G.run

rear:   H.rest    * has anyone asked?
rest:   P.bite P.bite P.bite
        M>3.rear G.bump

* A request leads here. WHERE turns to the
* one who asked: go there, or hand energy on.
supply: K E<70.rest
        W.give G.run
give:   T60.bump G.rest

face:   I.bite R I.bite R I.bite R I.bite
        G.turn

* A fighter that is not full asks for more.
bite:   A.run A.run A.run A.run
        E>150.bite
        S2.supply G.bite
