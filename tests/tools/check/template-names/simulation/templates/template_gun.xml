<Entity>
<Gun><Shot>to be filled in</Shot></Gun>
</Entity>
