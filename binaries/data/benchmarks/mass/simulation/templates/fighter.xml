<?xml version="1.0" encoding="utf-8"?>
<Entity>
  <MassAttack>
    <Damage>10</Damage>
    <Range>2</Range>
  </MassAttack>
  <MassHealth>
    <Max>120</Max>
  </MassHealth>
  <MassPosition/>
</Entity>
