<?xml version="1.0" encoding="utf-8"?>
<Entity parent="template_soldier">
  <Look>
    <Figure>1</Figure>
  </Look>
  <MassAttack>
    <Damage>9</Damage>
    <Interval>3</Interval>
    <Range>60</Range>
    <Sight>64</Sight>
  </MassAttack>
  <MassHealth>
    <Max>70</Max>
  </MassHealth>
  <Morale>
    <Courage>80</Courage>
  </Morale>
</Entity>
