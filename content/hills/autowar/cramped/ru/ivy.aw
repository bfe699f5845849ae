* name: Плющ
* about: Сеет тугими витками, а каждый новый побег сразу ползёт дальше.
* Потомок возвращает энергию,
* сворачивает направо и уходит.
      T50.sow
bump: I.bite R.bump

* Прямой ряд скоро упёрся бы в свой же
* хвост. Поэтому через четыре шага — налево.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      L.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite
