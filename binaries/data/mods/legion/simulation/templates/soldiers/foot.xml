<?xml version="1.0" encoding="utf-8"?>
<Entity parent="template_soldier">
  <MassHealth>
    <Armour>4</Armour>
    <Max>120</Max>
  </MassHealth>
  <Morale>
    <Courage>110</Courage>
  </Morale>
</Entity>
