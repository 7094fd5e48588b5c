<Entity>
<Gun/>
</Entity>
