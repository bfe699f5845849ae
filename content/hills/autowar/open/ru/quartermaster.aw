* name: Интендант
* about: Тыл передаёт энергию на передовую.
* Роботы в тылу отдыхают, а накопленную
* энергию передают на передовую.
run:    F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        R.bump G.run

bump:   N>0.face  * рядом враг
        M>2.rear  * кругом свои
turn:   R.bump G.run

rear:   H.rest    * не просят ли припасов?
rest:   P.bite P.bite P.bite
        M>3.rear G.bump

* Сюда ведёт просьба. WHERE повернёт к тому,
* кто просил: идём туда или передаём энергию.
supply: K E<70.rest
        W.give G.run
give:   T60.bump G.rest

face:   I.bite R I.bite R I.bite R I.bite
        G.turn

* Боец, у которого мало сил, просит ещё.
bite:   A.run A.run A.run A.run
        E>150.bite
        S2.supply G.bite
