* name: Интендант
* about: Роботы, которые не дерутся, передают энергию тем, кто дерётся.
* Роботы вдали от драки отдыхают, а потом
* передают энергию тем, кто дерётся.
run:    F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        F.bump F.bump F.bump F.bump
        R.bump G.run

bump:   N>0.face  * рядом враг
        M>2.rear  * кругом союзники
turn:   R.bump G.run

rear:   H.rest    * есть сообщение?
rest:   P.bite P.bite P.bite
        M>3.rear G.bump

* Сюда ведёт сообщение. WHERE повернёт к тому,
* кто его послал: идём туда или передаём энергию.
supply: K E<70.rest
        W.give G.run
give:   T60.bump G.rest

face:   I.bite R I.bite R I.bite R I.bite
        G.turn

* Если в драке мало энергии, просим ещё.
bite:   A.run A.run A.run A.run
        E>150.bite
        S2.supply G.bite
