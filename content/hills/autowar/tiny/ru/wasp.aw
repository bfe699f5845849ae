* name: Оса
* about: Жалит не глядя, даже на лету.
fly:   F.sting F.sting F.sting
       F.sting F.sting
* Промах возвращает назад, как
* GOTO. А попали — будет драка.
       A.fly

* Без IFENEMY: так мы бережём
* и команду, и такт.
sting: A.turn A.turn A.turn A.turn
       A.turn A.turn A.turn A.turn
       G.sting
turn:  R
