* Роботы в тылу отдыхают, а потом передают энергию на передовую.
run:    F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
        R.bump G.run

bump:   N>0.face
        M>2.rear
turn:   R.bump G.run

rear:   H.rest            * кто-нибудь просил припасов?
rest:   P.bite P.bite P.bite
        M>3.rear G.bump

supply: K E<70.rest
        W.give G.run      * путь к передовой свободен: идём
give:   T60.bump G.rest

face:   I.bite R I.bite R I.bite R I.bite G.turn

bite:   A.run A.run A.run A.run
        E>150.bite
        S2.supply G.bite  * боец с неполным запасом просит добавки
