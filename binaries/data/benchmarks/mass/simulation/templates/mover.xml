<?xml version="1.0" encoding="utf-8"?>
<Entity>
  <MassMotion>
    <Speed>4</Speed>
  </MassMotion>
  <MassPosition/>
</Entity>
