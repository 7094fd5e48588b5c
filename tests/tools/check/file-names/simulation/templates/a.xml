<Entity>
<Look><Icon>units/big ship.png</Icon></Look>
</Entity>
