* name: Сеятель
* about: Забирает энергию у каждого потомка и тут же делится снова.
* Потомок стоит прямо за спиной родителя. Он
* возвращает ему энергию, и тот делится снова:
* новый робот каждые два такта.
      T50.sow

* Потомок отдыхает, пока не сможет делиться.
grow: P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite P.bite
look: N>0.face
      E<98.grow  * делиться ещё рано
      M>3.grow   * нет места
turn: R.look

* Шагаем и один такт ждём энергию потомка.
sow:  F.look P F.look P F.look P F.look P
      F.look G.sow

face: I.bite R I.bite R I.bite R I.bite
      G.look

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite
