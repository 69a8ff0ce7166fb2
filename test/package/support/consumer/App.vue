<script setup lang="ts">
import 'topcard';
import { ref } from 'vue';

const cards = ref<number | undefined>(9);
const status = ref('playing');
const messages = { common: { restart: 'Again' } };
</script>

<template>
  <topcard-settings :messages.prop="messages">
    <stack-pops :seed="42" :cards="cards" @topcard-end="status = $event.detail.round.status" />
    <output>{{ status }}</output>
    <input type="checkbox" @change="cards = undefined" />
    <!-- @vue-expect-error A seed is text or a number. -->
    <card-ladder v-if="false" :seed="[]" />
  </topcard-settings>
</template>
