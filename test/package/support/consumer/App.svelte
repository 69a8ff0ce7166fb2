<script lang="ts">
  import 'topcard';

  let cards: number | undefined = $state(9);
  let status = $state('playing');
</script>

<topcard-settings messages={{ common: { restart: 'Again' } }}>
  <stack-pops seed={42} {cards} ontopcard-end={({ detail }) => (status = detail.round.status)}></stack-pops>
  <output>{status}</output>
  <input type="checkbox" onchange={() => (cards = undefined)} />
</topcard-settings>
