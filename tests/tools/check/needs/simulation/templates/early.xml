<Entity>
<Position/>
<Anchor/> <!-- !error is made before <Position>, but Moor in -->
</Entity>
