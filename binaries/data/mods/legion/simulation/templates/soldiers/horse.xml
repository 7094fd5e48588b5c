<?xml version="1.0" encoding="utf-8"?>
<Entity parent="template_soldier">
  <Look>
    <Figure>2</Figure>
  </Look>
  <MassAttack>
    <Damage>22</Damage>
    <Range>2.4</Range>
    <Sight>32</Sight>
  </MassAttack>
  <MassHealth>
    <Armour>2</Armour>
    <Max>170</Max>
  </MassHealth>
  <MassMotion>
    <Spacing>1.5</Spacing>
    <Speed>9</Speed>
  </MassMotion>
</Entity>
