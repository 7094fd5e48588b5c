<Entity>
<Position/>
</Entity>
