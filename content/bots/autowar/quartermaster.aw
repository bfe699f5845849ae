* Robots in the rear rest, then pass their energy up to the front line.
run:    F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
        R.bump G.run

bump:   N>0.face
        M>2.rear
turn:   R.bump G.run

rear:   H.rest            * has anyone asked for supplies?
rest:   P.bite P.bite P.bite
        M>3.rear G.bump

supply: K E<70.rest
        W.give G.run      * the way to the front is open: take it
give:   T60.bump G.rest

face:   I.bite R I.bite R I.bite R I.bite G.turn

bite:   A.run A.run A.run A.run
        E>150.bite
        S2.supply G.bite  * a fighter that is not full asks for more
