* name: Quartermaster
* about: Robots that are far from the fight pass energy to those in it.
* Robots far from the fight rest, and then
* pass their energy to those that are fighting.
run:    F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        R.bump G.run

bump:   N>0.face  * an enemy is near
        M>2.rear  * allies all round
turn:   R.bump G.run

rear:   H.rest    * any message?
rest:   P.bite P.bite P.bite
        M>3.rear G.bump

* A message leads here. WHERE turns to the
* sender: walk there, or pass energy that way.
supply: K E<70.rest
        W.give G.run
give:   T60.bump G.rest

face:   I.bite R I.bite R I.bite R I.bite
        G.turn

* A fighter that is low on energy asks for more.
bite:   A.run A.run A.run A.run
        E>150.bite
        S2.supply G.bite
