<Entity>
<Drifter/>
<Cannon/> <!-- !warning because Fire in -->
<Vision><Range>1</Range></Vision> <!-- !warning it does nothing without one -->
</Entity>
