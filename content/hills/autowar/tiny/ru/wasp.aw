* name: Оса
* about: Кусает, не проверяя, есть ли враг, даже на ходу.
fly:   F.sting F.sting F.sting
       F.sting F.sting
* Промах возвращает назад, как GOTO.
* А если враг есть, дерёмся дальше.
       A.fly

* Без IFENEMY: так мы бережём
* и команду, и такт.
sting: A.turn A.turn A.turn A.turn
       A.turn A.turn A.turn A.turn
       G.sting
turn:  R
