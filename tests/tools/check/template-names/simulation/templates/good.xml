<Entity parent="template_gun">
<Gun><Shot>shots/bolt</Shot><Label>Fast and/or loud</Label></Gun>
</Entity>
