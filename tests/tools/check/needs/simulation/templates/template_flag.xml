<Entity>
<Banner/> <!-- !error in the template lost -->
</Entity>
